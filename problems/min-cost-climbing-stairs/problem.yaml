schema: 1
title: Min Cost Climbing Stairs
difficulty: easy
tags: [array, dynamic programming]
pattern: last two answers
leetcode: 746
topic: 1d-dp
lists: [neetcode150]
order: 2
importance: 2
prerequisites: [climbing-stairs]

signature:
  name: minCostClimbingStairs
  params:
    - {name: cost, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 14
constraints:
  cost: {length: [2, 1000], min: 0, max: 999}

hints:
  - >-
    Moving to the cheaper of the next two steps can go wrong. Ask instead what the cheapest way to
    stand on each step is.
  - >-
    You come to a step from one of the two below it. Its total is its own cost plus the smaller of
    their totals.
  - >-
    Walk up the list with the totals of the last two steps, both 0 at first. The top is reached from
    either of the last two steps, so return the smaller total.

edge_cases:
  - With two steps, you pay only for the cheaper one.
  - The last step may be jumped over, and so may the first.
  - A step may cost 0, so a memo cannot use 0 for "not yet known".

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space. Any step may be on the cheapest climb, so each must be read.
  - question: Why not always move to the cheaper of the next two steps?
    answer: >-
      A cheap step may be one that you need not have stood on at all. On [3,4,5,5] that rule pays 3
      + 4 + 5, while steps 0 and 2 cost only 8.
  - question: Is the top the last step?
    answer: No, it is one past it. You finish from the last step or from the one before.

follow_ups:
  - question: How would you return the steps themselves?
    answer: >-
      Keep the total of every step. Then walk down from the top, always to whichever of the two
      steps below has the smaller total.
  - question: What if a move may be of up to k steps?
    answer: >-
      Each total needs the least of the k before it. A deque of rising totals gives that in O(1)
      amortised, so the time stays O(n).

variables:
  n: the number of steps

expected_time: O(n)

approaches:
  - id: memo
    idea: Ask what it costs to finish from each step, and remember the answers.
    steps:
      - From the top or beyond, finishing is free.
      - From a step, it is that step's cost plus the cheaper finish from the next two.
      - Return the cheaper of the finishes from steps 0 and 1.
    time: O(n)
    space: O(n)
    why: Each step is worked out once.
    time_why: There are n questions, and each compares two stored answers.
    space_why: The memo, and calls n deep.
  - id: table
    idea: Write down the cheapest way to stand on each step, from the bottom upwards.
    steps:
      - You may begin on step 0 or step 1, so each of those costs only its own price.
      - A higher step costs its price plus the smaller total of the two below it.
      - Return the smaller total of the last two steps.
    time: O(n)
    space: O(n)
    why: Each total is worked out once, with no recursion.
    time_why: Each step takes one comparison and one addition.
    space_why: A total for each step.
  - id: last_two
    idea: Climb once, and carry the cheapest totals of the last two steps.
    steps:
      - Start both totals at 0, as the first two steps can be reached for nothing.
      - A step's total is its cost plus the smaller of the two. It replaces the older one.
      - Return the smaller of the last two totals.
    time: O(n)
    space: O(1)
    why: One pass, with two numbers.
    time_why: Each step takes one comparison and one addition.
    space_why: Two totals.
