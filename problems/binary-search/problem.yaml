schema: 1
title: Binary Search
difficulty: easy
tags: [array, binary search]
pattern: binary search
leetcode: 704
topic: binary-search
lists: [neetcode150]
order: 1
importance: 4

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
  nums: {length: [1, 10000], min: -9999, max: 9999, distinct: true, sorted: true}
  target: {min: -9999, max: 9999}

hints:
  - You look at one number, and it is smaller than the target. Which others need you never look at?
  - >-
    Keep the range of indices where the target could still be. Looking at its middle rules out half
    of it, whatever you find.
  - >-
    Start with `low` and `high` on the first and last index. While `low <= high`, compare the middle
    number with the target. Return on a match; otherwise move `low` or `high` to just past the
    middle.

edge_cases:
  - A range of one number must still be looked at.
  - The target may be below the first number, or above the last.
  - Index 0 is a real answer. Only -1 means that the target is absent.

questions:
  - question: What is the best complexity?
    answer: O(log n) time and O(1) space. A search of 10,000 numbers looks at 14 of them at most.
  - question: Should the loop test `low < high` or `low <= high`?
    answer: >-
      That depends on what `high` means. If it is the last index still in question, use `<=` and
      `high = middle - 1`. If it is one past that, use `<` and `high = middle`. Most faults come
      from mixing the two.
  - question: Why write `low + (high - low) / 2`?
    answer: >-
      In a fixed-size integer, `low + high` can overflow once an array has over a billion items. It
      cannot happen here, but the safe form costs nothing.

follow_ups:
  - question: How would you find the first of several equal values?
    answer: >-
      Do not stop at a match. Treat it as too large, and go on to the left. When the range is empty,
      `low` is the first index whose value is at least the target.
  - question: What if you can read any index, but do not know the length?
    answer: >-
      Try indices 1, 2, 4, 8 and so on, until you pass the target or the end. Then search the last
      gap. That is O(log p) for a target at index p.

variables:
  n: the length of nums

expected_time: O(log n)

approaches:
  - id: scan
    idea: Look at every number in turn.
    steps:
      - Return the index of the first number that equals the target.
      - At the end of the list, return -1.
    time: O(n)
    space: O(1)
    why: Each look rules out one number.
    time_why: An absent target is compared with every number.
    space_why: Only an index.
    notes: It gives the right answers, but breaks the demand for O(log n) time.
    slower: true
  - id: halving
    idea: Look at the middle, and keep the half that can hold the target.
    steps:
      - Start with the range of all indices.
      - If the middle number is the target, return its index.
      - If it is smaller, keep what is to its right. Otherwise keep what is to its left.
      - When the range is empty, return -1.
    time: O(log n)
    space: O(1)
    why: Each look rules out half of what is left.
    time_why: A range of n can be halved only about log₂ n times.
    space_why: Three indices.
