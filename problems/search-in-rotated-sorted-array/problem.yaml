schema: 1
title: Search in Rotated Sorted Array
difficulty: medium
tags: [array, binary search]
pattern: binary search
leetcode: 33
topic: binary-search
lists: [blind75, neetcode150]
order: 5
importance: 5
prerequisites: [binary-search]

aliases:
  slugs: [find-target-in-rotated-sorted-array]
signature:
  name: search
  params:
    - {name: nums, type: "int[]"}
    - {name: target, type: int}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  nums: {length: [1, 5000], min: -10000, max: 10000, distinct: true}
  target: {min: -10000, max: 10000}

hints:
  - >-
    The values drop in one place at most. If you cut the array in the middle, what can you say of
    the two halves?
  - >-
    At least one half is in plain rising order. The two ends of that half tell you whether the
    target could be in it.
  - >-
    If `nums[low] <= nums[middle]`, the left half is in order, and otherwise the right one is. Keep
    the ordered half if the target lies between its ends. If not, keep the other.

edge_cases:
  - The array may not be rotated at all.
  - In a range of two, the middle is `low` itself. A half of one number is in order.
  - The target may equal an end of the ordered half.
  - An absent target may belong at the drop, above the largest or below the smallest.

questions:
  - question: What is the best complexity?
    answer: O(log n) time and O(1) space.
  - question: May I find the smallest number first?
    answer: >-
      Yes. Its index splits the array into two sorted parts, and the last number tells you which of
      them to search. Two binary searches are still O(log n), and each is simpler.
  - question: Why not just compare the target with the middle?
    answer: >-
      That does not give the side. In [5,6,7,1,2], both 5 and 1 are below the middle, but they lie
      on different sides of it.

follow_ups:
  - question: What if values may repeat?
    answer: >-
      When both ends equal the middle, either half may hold the drop. All you can do is move both
      ends in by one, so the worst case is O(n).
  - question: How would you answer many searches of the same array?
    answer: >-
      Find the index of the smallest once. Then run plain binary searches, reading position p at
      index `(p + smallest) % n`.

variables:
  n: the length of nums

expected_time: O(log n)

approaches:
  - id: scan
    idea: Ignore the order, and look at every number.
    steps:
      - Walk along the array until you meet the target, and return its index.
      - If you never do, return -1.
    time: O(n)
    slower: true
    space: O(1)
    why: It may read the whole array.
    time_why: A late or absent target costs n comparisons.
    space_why: Only an index.
    notes: It gives the right answers, but breaks the demand for O(log n) time.
  - id: ordered_half
    idea: Find the half that is in order, and ask whether the target fits in it.
    steps:
      - If the middle number is the target, return its index.
      - >-
        The left half is in order if its first number is at most the middle one. Otherwise the right
        half is.
      - >-
        If the target lies between the ends of the ordered half, keep that half. Otherwise keep the
        other.
      - When the range is empty, return -1.
    time: O(log n)
    space: O(1)
    why: A few comparisons rule out half of the range.
    time_why: Whichever half is in order, one half goes at each step.
    space_why: Three indices.
