schema: 1
title: Find Minimum in Rotated Sorted Array
difficulty: medium
tags: [array, binary search]
pattern: binary search
leetcode: 153
topic: binary-search
lists: [blind75, neetcode150]
order: 4
importance: 3
prerequisites: [binary-search]

signature:
  name: findMin
  params:
    - {name: nums, type: "int[]"}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  nums: {length: [1, 5000], min: -5000, max: 5000, distinct: true}

hints:
  - Sketch the values as a graph. It climbs, drops once, and climbs again. Where is the smallest?
  - >-
    Every number before the drop is larger than the last number of the array. No number after the
    drop is.
  - >-
    Compare the middle with the right end of your range. If it is larger, the smallest lies to its
    right. Otherwise the smallest is the middle itself, or to its left. Go on until one number is
    left.

edge_cases:
  - The array may be in plain rising order, with no drop at all.
  - The smallest may be the last number.
  - The middle may itself be the smallest, so it cannot always be ruled out.
  - With one number, there is no neighbour to compare with.

questions:
  - question: What is the best complexity?
    answer: O(log n) time and O(1) space.
  - question: Why compare with the right end, and not the left?
    answer: >-
      A middle that is above the left end settles nothing: the smallest is on its left in [1,2,3],
      and on its right in [2,3,1]. The right end tells those apart.
  - question: Why does `high = middle` not loop for ever?
    answer: >-
      The middle is rounded down, so it is below `high` whenever the range has two numbers or more.
      The range shrinks at every step.

follow_ups:
  - question: What if values may repeat?
    answer: >-
      When the middle equals the right end, you can only drop that end by one. The worst case is
      O(n), and nothing does better: a single 0 may hide anywhere among 1s.
  - question: How would you find the k-th smallest number?
    answer: >-
      Find the index of the smallest. The k-th is k − 1 places further on, wrapping round at the
      end.

variables:
  n: the length of nums

expected_time: O(log n)

approaches:
  - id: find_the_drop
    idea: Walk along until a number is smaller than the one before it.
    steps:
      - Return the first number that is below its left neighbour.
      - If there is none, the array is in order. Return its first number.
    time: O(n)
    space: O(1)
    why: The drop may be anywhere.
    time_why: With a late drop or none, every number is read.
    space_why: Only an index.
    notes: It gives the right answers, but breaks the demand for O(log n) time.
    slower: true
  - id: halving
    idea: Compare the middle with the right end, to see which side the drop is on.
    steps:
      - Start with the range of all indices.
      - If the middle number is above the one at the right end, keep what is to its right.
      - Otherwise keep the middle and what is to its left.
      - The one number that remains is the smallest.
    time: O(log n)
    space: O(1)
    why: Each comparison halves the range.
    time_why: One comparison rules out half of what is left.
    space_why: Three indices.
