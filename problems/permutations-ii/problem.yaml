schema: 1
title: Permutations II
difficulty: medium
tags: [recursion, backtracking, counting]
pattern: permutations
leetcode: 47
topic: backtracking
lists: [backtracking]
order: 5
importance: 2
prerequisites: [permutations]

signature:
  name: permuteUnique
  params:
    - {name: nums, type: "int[]"}
  returns: list<list<int>>
ignore_order: outer
item: permutation
rules: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  nums: {length: [1, 8], min: -10, max: 10}

hints:
  - In [5,2,5], does it matter which of the two fives goes first?
  - For each place, choose a value and not a position in nums. Each value is then tried there once.
  - >-
    Count the copies of each value. For the next place, loop over the values with copies left: take
    one off the count, fill the other places, and put it back.

edge_cases:
  - If all the numbers are equal, there is one permutation.
  - Equal values need not be neighbours in the input, as in [5,2,5].
  - With no repeats, all n! permutations are wanted, which is 40,320 for eight numbers.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·n!) time at worst, when nothing repeats. In general there are n! permutations divided by
      the factorial of each value's count, and a good search builds only those.
  - question: Can I sort and skip, as in Subsets II?
    answer: >-
      Yes, with used flags. Skip nums[i] if it equals nums[i−1] and that one is not in use. Equal
      numbers are then always placed from left to right, so each permutation is built once.
  - question: Why does skipping equal neighbours fail when I use swaps?
    answer: >-
      A swap leaves the unused numbers out of order, so equal ones are no longer side by side. Keep
      a set of the values already tried in each place instead.

follow_ups:
  - question: How would you count the different permutations without listing them?
    answer: >-
      Divide n! by c! for each value that appears c times. For [1,1,2,2,2] that is 120/(2·6) = 10.
  - question: How would you hand them out one at a time, with no recursion?
    answer: >-
      Start sorted. Find the last number that is smaller than its right neighbour, swap it with the
      last number larger than it, and reverse everything after its place. Repeats need no care.
  - question: What if equal numbers may not stand side by side?
    answer: >-
      Skip the value that was placed last. To prune, give up when one value has more copies left
      than half of the open places, rounded up.

variables:
  n: how many numbers there are

approaches:
  - id: swaps_and_set
    idea: Build all n! orders as if nothing repeated, and let a set drop the repeats.
    steps:
      - Swap each unused number into the next place, arrange the rest, and swap it back.
      - Put each full order in a hash set.
      - Return what the set holds.
    time: O(n·n!)
    space: O(n!)
    why: All n! orders are built, however few of them differ.
    time_why: Every order is hashed, even if all the numbers are equal.
    space_why: The set has a slot for each different permutation.
  - id: next_order
    idea: Start from the sorted list, and step to the next larger order until there is none.
    steps:
      - Sort the numbers; that is the first permutation.
      - Find the last number that is smaller than its right neighbour.
      - Swap it with the last number that is larger than it, and reverse the tail.
      - Stop when the list never rises.
    time: O(n·n!)
    space: O(1)
    why: Each O(n) step gives a new permutation, at most n!.
    time_why: Each different permutation takes two scans, a reversal and a copy.
    space_why: The list is rearranged in place, with no recursion.
  - id: counts
    idea: Count each value, and fill each place with a value that has copies left.
    steps:
      - Count how often each value appears.
      - For the next place, try each value whose count is above zero.
      - Lower the count, fill the other places, and raise it again.
      - When the list is full, copy it into the answer.
    time: O(n·n!)
    space: O(n)
    why: Only different permutations are built, at most n!.
    time_why: At worst nothing repeats, and there are fewer than 3·n! calls that each do O(n) work.
    space_why: The counts, the shared list, and a recursion that is n deep.
