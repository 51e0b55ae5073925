schema: 1
title: Hand of Straights
difficulty: medium
tags: [array, greedy, hash map, sorting]
pattern: smallest first
leetcode: 846
topic: greedy
lists: [neetcode150]
order: 5
importance: 2

signature:
  name: isNStraightHand
  params:
    - {name: hand, type: "int[]"}
    - {name: groupSize, type: int}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 12
constraints:
  hand: {length: [1, 10000], min: 0, max: 1000000000}
  groupSize: {min: 1, max: 10000}

hints:
  - A card in the middle could belong to several straights. Is there a card that has no such choice?
  - >-
    The smallest card must begin a straight, and that fixes the rest of it. Take those cards away,
    and the same is true again.
  - >-
    Count the copies of each number, and go through the numbers in order. If c copies of one are
    left, take c of it and of each of the next groupSize − 1 numbers. Fail if any has too few.

edge_cases:
  - If groupSize does not divide the number of cards, the answer is false.
  - With a groupSize of 1, the answer is always true.
  - Straights may overlap in their numbers, so cutting the sorted hand into pieces does not work.
  - The numbers are too large to index an array of counts.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n log n) time and O(n) space by sorting, which is what is usually expected. With a hash map
      alone it can be done in O(n) expected time.
  - question: Is the loop inside the loop not O(n·k)?
    answer: >-
      No. Each inner step takes at least one card away, or ends the search. So there are at most n +
      1 such steps in all.
  - question: Why must the smallest card go first?
    answer: >-
      Nothing can come before it, so its straight is forced. In [2,3,1,4] with pairs, starting from
      the 2 takes the 3, and strands the 1 and the 4.

follow_ups:
  - question: Can you avoid the sort?
    answer: >-
      From any card, step down while the number below is still in the hand. Clear the straights from
      there up to the card. Each number is stepped over only a few times, so it takes O(n).
  - question: What if a straight could have any length of at least k?
    answer: >-
      Go through the cards in order, and add each to the shortest straight that ends just below it.
      Start a new one only if there is none. Then check the lengths.
  - question: How would you return the straights?
    answer: Whenever c copies of a number begin straights, write that straight out c times.

variables:
  n: the number of cards
  k: the size of a group

expected_time: O(n log n)

approaches:
  - id: remove_cards
    idea: Keep the cards in a sorted list, and take out the straight that the smallest begins.
    steps:
      - Sort the cards.
      - Look for each number of the straight that the first card begins, and remove it.
      - Fail if one is missing, and succeed when the list is empty.
    time: O(n²)
    space: O(n)
    slower: true
    why: Each card costs a scan of the list.
    time_why: Finding a card and closing its gap take O(n), and are done n times.
    space_why: The sorted copy of the hand.
    notes: >-
      The limits are too small for a timer to rule this out, but an interviewer will ask for better.
  - id: count_cards
    idea: Count each number, and let the smallest that is left begin all its straights at once.
    steps:
      - Count the copies of each number.
      - Go through the numbers in rising order, skipping those with no copies left.
      - Take that many copies of each number in the straight that it begins.
      - Fail if one has too few.
    time: O(n log n)
    space: O(n)
    why: The sort costs the most.
    time_why: After the sort, each inner step removes at least one card.
    space_why: A count for each different number.
