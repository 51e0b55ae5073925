schema: 1
title: 3Sum
difficulty: medium
tags: [array, two pointers, sorting]
pattern: two pointers
leetcode: 15
topic: two-pointers
lists: [blind75, neetcode150]
order: 3
importance: 5
prerequisites: [two-sum]

signature:
  name: threeSum
  params:
    - {name: nums, type: "int[]"}
  returns: list<list<int>>
ignore_order: all
item: triplet
rules: true
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 14
constraints:
  nums: {length: [3, 3000], min: -100000, max: 100000}

hints:
  - Fix one value. What problem is left for the other two?
  - >-
    Sort first. Two pointers then find the pairs with a given sum in one pass, and equal values
    stand together.
  - >-
    Take each value in turn as the least, unless it equals the one before. Close in on the rest from
    both ends. After a match, move the left pointer past all copies of its value, and go on.

edge_cases:
  - A triplet may hold a value two or three times, if the list has that many copies.
  - Any number of zeros from three up gives one triplet.
  - One least value may be in several triplets, so do not stop at its first.
  - There may be no triplet.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n²) time, since the answer alone can have that many triplets. The only extra space is the
      sort's, which is O(n) in Python.
  - question: Why skip a value that equals the one before, and not the one after?
    answer: >-
      The first copy has the others to its right, so it can find a triplet such as -4, -4, 8. The
      last copy cannot.
  - question: Can I put the triplets in a set, and skip nothing?
    answer: >-
      Yes, if each is in sorted order. That costs space, and finds the same triplet many times.
      Searching a list of them for each new one is too slow.

follow_ups:
  - question: What if the list must not be sorted?
    answer: >-
      For each first value, find the pairs among the later ones with a hash set, as in Two Sum. Sort
      each triplet and keep them in a set. It is still O(n²).
  - question: How would you find four values with a given sum?
    answer: >-
      Fix two, skipping repeats at each level, and use the pointers for the last two. That is O(n³),
      and each further value adds a factor of n.
  - question: How would you find the sum that is closest to a target?
    answer: >-
      Use the same loops, and keep the best sum that the pointers pass. Repeats then do no harm.

variables:
  n: the length of nums

expected_time: O(n²)

approaches:
  - id: every_triplet
    idea: Try every three positions, and let a set drop the repeats.
    steps:
      - Sort, so that equal triplets are written alike.
      - Put each choice of three that adds up to 0 into a set.
    time: O(n³)
    space: O(n²)
    why: There are about n³/6 choices.
    time_why: Every choice of three positions is added up.
    space_why: The set is a second copy of the answer, which may have O(n²) triplets.
    too_slow: true
  - id: sort_and_close_in
    idea: Fix the least value, and find the other two with two pointers.
    steps:
      - Sort. Take each value as the least, unless it equals the one before.
      - Put a pointer just after it, and one at the end.
      - Move the left one up if the sum is below 0, and the right one down if it is above.
      - At 0, save the triplet, and move the left one past all copies of its value.
    time: O(n²)
    space: O(n)
    why: Each least value costs one pass.
    time_why: There are up to n passes of up to n steps, which outweigh the sort.
    space_why: Only what the sort needs. That is O(n) in Python, and O(log n) in C++.
