schema: 1
title: Two Sum
difficulty: easy
tags: [array, hash table]
pattern: hash map
leetcode: 1
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 3
importance: 5

aliases:
  slugs: [two-integer-sum]
signature:
  name: twoSum
  params:
    - {name: nums, type: "int[]"}
    - {name: target, type: int}
  returns: "int[]"
ignore_order: outer
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 12
constraints:
  nums: {length: [2, 10000], min: -1000000000, max: 1000000000}
  target: {min: -1000000000, max: 1000000000}

hints:
  - Once you pick one value, how much choice is left for the other?
  - >-
    The partner of x must be target - x. How could you learn at once whether that has come before,
    and where?
  - >-
    Keep a map from value to index. For each value, look its partner up first. Only if that fails,
    store the value itself.

edge_cases:
  - A value that is half of the target needs a second copy.
  - The partner may be at index 0, which counts as false in some languages.
  - With negative values, one that is larger than the target may still be in the pair.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(n) space, with a hash map.
  - question: Why look the partner up before storing the value?
    answer: >-
      The map then holds only earlier elements. So none can pair with itself, and the second of two
      equal values finds the first.
  - question: Trying every pair is accepted. Is it good enough?
    answer: The lists are short enough for it to pass. An interviewer will still ask for O(n).

follow_ups:
  - question: What if the list is sorted?
    answer: >-
      Move two pointers in from the ends: the left one if the sum is too small, and the right one if
      it is too large. That needs O(1) space.
  - question: How would you count the pairs, if there may be many?
    answer: >-
      Map each value to how often it has come. Each element adds its partner's count to the total,
      and then raises its own.

variables:
  n: the length of nums

expected_time: O(n)

approaches:
  - id: every_pair
    idea: Try each element with every later one.
    steps:
      - Take each index in turn as the first.
      - Try each later index as the second, until the sum is the target.
    time: O(n²)
    space: O(1)
    why: There are n(n-1)/2 pairs.
    time_why: If the pair comes last, all the others are tried first.
    space_why: Two indices.
    notes: This passes, since the lists are short. Name it, and improve on it.
    slower: true
  - id: index_map
    idea: Look each value's partner up among those before it.
    steps:
      - The partner is the target less the value.
      - If the map has the partner, return its index and this one.
      - Otherwise store this value with its index.
    time: O(n)
    space: O(n)
    why: One look-up takes the place of the inner loop.
    time_why: Each element costs a look-up and an insertion, O(1) on average.
    space_why: The map may hold all but the last element.
