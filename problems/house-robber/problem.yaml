schema: 1
title: House Robber
difficulty: medium
tags: [array, dynamic programming]
pattern: take or skip
leetcode: 198
topic: 1d-dp
lists: [blind75, neetcode150]
order: 3
importance: 4
prerequisites: [climbing-stairs]

signature:
  name: rob
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 14
constraints:
  nums: {length: [1, 100], min: 0, max: 400}

hints:
  - >-
    Look only at the last house. There are two things that you can do with it. What is left of the
    problem after each?
  - >-
    If you skip a house, you have the best of all the houses before it. If you rob it, you have its
    cash plus the best of those before its neighbour.
  - >-
    Go along the row with two numbers, the best up to one house back and the best up to two back.
    The new best is the larger of the first, and the second plus this house.

edge_cases:
  - With one house, rob it. With two, rob the richer.
  - The best choice may pass two houses in a row.
  - Houses may be empty, so a memo cannot use 0 for "not yet known".

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, as each house needs only the two answers before it.
  - question: Why not compare the even houses with the odd ones?
    answer: >-
      The best choice can change from one to the other. In [6,1,2,7] both sums are 8, and the two
      ends give 13.
  - question: Does the best up to a house mean that this house is robbed?
    answer: >-
      No. It is the best from that house and those before, whether or not it is robbed. So it never
      falls, and the last one is the answer.

follow_ups:
  - question: Which houses are robbed?
    answer: >-
      Keep the best for every house, and walk back from the end. Where the best equals the one
      before, skip the house. Otherwise take it, and go back by two.
  - question: What if the houses form a tree, and a parent is next to its children?
    answer: >-
      Return two numbers for each subtree, the best with its root robbed and the best without. It is
      still O(n).
  - question: What if robbed houses must have at least k others between them?
    answer: >-
      Robbing a house then adds to the best from k + 1 houses back. Keep the last k + 1 answers.

variables:
  n: the number of houses

expected_time: O(n)

approaches:
  - id: memo
    idea: At each house, try robbing it and skipping it, and remember the better result.
    steps:
      - Past the last house, there is nothing to take.
      - Robbing a house gives its cash plus the best from two houses on.
      - Skipping it gives the best from the next house. Store and return the larger.
    time: O(n)
    space: O(n)
    why: Each house is decided once.
    time_why: >-
      There are n questions with two choices each. Without the memo, the calls would grow
      exponentially.
    space_why: The memo, and calls n deep.
  - id: table
    idea: Write down the best total for the first house, the first two, and so on.
    steps:
      - No houses give 0, and the first house alone gives its cash.
      - >-
        For each further house, take the larger of the best one back, and the best two back plus
        this cash.
      - Return the best for all the houses.
    time: O(n)
    space: O(n)
    why: Each total is worked out once, with no recursion.
    time_why: Each house takes one addition and one comparison.
    space_why: A total for each number of houses, from 0 to n.
  - id: last_two
    idea: Go along the row, and carry the best totals up to the last two houses.
    steps:
      - Start both totals at 0.
      - At each house, take the larger of the total one back, and the total two back plus this cash.
      - Move both totals along, and return the newer one at the end.
    time: O(n)
    space: O(1)
    why: One pass, with two numbers.
    time_why: Each house takes one addition and one comparison.
    space_why: Two totals.
