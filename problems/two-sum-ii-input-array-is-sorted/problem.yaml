schema: 1
title: Two Sum II - Input Array Is Sorted
difficulty: medium
tags: [array, two pointers, binary search]
pattern: two pointers
leetcode: 167
topic: two-pointers
lists: [neetcode150]
order: 2
importance: 3
prerequisites: [two-sum]

aliases:
  slugs: [two-integer-sum-ii]
signature:
  name: twoSum
  params:
    - {name: numbers, type: "int[]"}
    - {name: target, type: int}
  returns: "int[]"
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 12
constraints:
  numbers: {length: [2, 30000], min: -1000, max: 1000, sorted: true}
  target: {min: -1000, max: 1000}

hints:
  - A hash map would need O(n) space. What does the order tell you in its place?
  - >-
    Add the least value to the greatest. If that is too small, can the least value be in any pair at
    all?
  - >-
    Start with a pointer at each end. Move the left one up if the sum is too small, and the right
    one down if it is too large.

edge_cases:
  - Positions count from 1, and the smaller comes first.
  - The pair may be two equal neighbours.
  - A single copy of half the target is no pair.
  - A value above the target may be in the pair, with a negative one.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, with two pointers.
  - question: How do I know that the pointers never step over the pair?
    answer: >-
      If the sum is too small, the left value falls short even with the greatest value still in
      play. So it is in no pair, and nothing is lost by dropping it. The same goes for the right
      value when the sum is too large.
  - question: My hash map is accepted. Is it right?
    answer: Its answers are. The judge does not enforce O(1) space, but an interviewer will.

follow_ups:
  - question: How would you find the sum that is closest to the target?
    answer: Move the pointers in the same way until they meet, and keep the best sum that you pass.
  - question: How would you count the pairs whose sum is below the target?
    answer: >-
      When the sum is below it, the left value also works with everything between the pointers. Add
      right - left, and move the left one. Otherwise move the right one.
  - question: What if the two values must differ by the target?
    answer: >-
      Start both pointers at the left. Move the one in front when the difference is too small, and
      the one behind when it is too large.

variables:
  n: the length of numbers

expected_time: O(n)

approaches:
  - id: every_pair
    idea: Add each value to every later one.
    steps:
      - Take each position in turn as the first.
      - Try every later position as the second.
      - When the two values add up to the target, return both indices plus 1.
    time: O(n²)
    space: O(1)
    why: There are about n²/2 pairs.
    time_why: If the pair comes last, every other is tried before it.
    space_why: Two indices.
    too_slow: true
  - id: binary_search
    idea: Search for each value's partner among those after it.
    steps:
      - The partner is the target less the value.
      - Find where it would be, by a binary search of the later elements.
      - If it is there, return both positions.
    time: O(n log n)
    space: O(1)
    why: There are up to n binary searches.
    time_why: Each search halves up to n elements.
    space_why: A few indices. The search is given bounds, and not a slice.
  - id: both_ends
    idea: Close in from both ends, dropping a value that can be in no pair.
    steps:
      - Add the values at the two pointers.
      - If the sum is too small, move the left one up. If it is too large, move the right one down.
      - When it is the target, return both indices plus 1.
    time: O(n)
    space: O(1)
    why: Each step rules out one element.
    time_why: The pointers meet after at most n-1 steps.
    space_why: Two indices.
