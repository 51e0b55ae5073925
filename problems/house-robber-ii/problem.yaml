schema: 1
title: House Robber II
difficulty: medium
tags: [array, dynamic programming]
pattern: take or skip
leetcode: 213
topic: 1d-dp
lists: [blind75, neetcode150]
order: 4
importance: 3
prerequisites: [house-robber]

signature:
  name: rob
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 12
constraints:
  nums: {length: [1, 100], min: 0, max: 1000}

hints:
  - You can solve this for a straight row. Which choices does the ring forbid that the row allows?
  - >-
    The first and the last house cannot both be robbed, so at least one of them is left alone. Take
    that one away, and the rest is a row.
  - >-
    Solve the row without the first house, and the row without the last, and return the larger. A
    single house needs its own answer, as both rows are then empty.

edge_cases:
  - A single house is both first and last, and can be robbed.
  - With two or three houses, only one can be robbed.
  - The best choice may use neither end, or the poorer of the two.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space. Two passes cost no more than one, but for a constant.
  - question: What if the best choice robs neither end?
    answer: >-
      Then it lies within both rows, and both find it. The two cases may overlap, as you take the
      larger and do not add them.
  - question: Can I simply leave out the poorer end?
    answer: >-
      No, since the richer end may stand beside a house that is richer still. In [5,9,1,1,4] the
      best is 9 + 4.

follow_ups:
  - question: Can you do it in one pass?
    answer: >-
      Yes. Carry two pairs of totals, one that skips the first house and one that skips the last.
  - question: What if exactly k houses must be robbed?
    answer: >-
      Add the number robbed so far to the state. Each of the two rows then takes O(n·k) time and
      O(k) space.

variables:
  n: the number of houses

expected_time: O(n)

approaches:
  - id: memo
    idea: Decide the first house, and let a remembered recursion decide the rest.
    steps:
      - Write the best for a row from one house up to an end. It robs that house or skips it.
      - >-
        If the first house is robbed, the row runs from the third house, and stops short of the
        last.
      - If it is skipped, the row runs from the second house to the last. Return the larger.
    time: O(n)
    space: O(n)
    why: Each house is decided once for each of two ends.
    time_why: There are about 2n questions, with two choices each.
    space_why: The memo, and calls n deep.
  - id: two_rows
    idea: Break the ring at each end in turn, and solve two straight rows.
    steps:
      - With one house, return its cash.
      - For a row, carry the best totals up to one and two houses back, as in House Robber.
      - Solve the row without the last house and the row without the first. Return the larger.
    time: O(n)
    space: O(1)
    why: Two passes, with two numbers each.
    time_why: Each row has n - 1 houses.
    space_why: Two totals. The rows are read where they lie, as a copy of one would take O(n).
