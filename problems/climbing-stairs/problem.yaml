schema: 1
title: Climbing Stairs
difficulty: easy
tags: [dynamic programming, counting]
pattern: last two answers
leetcode: 70
topic: 1d-dp
lists: [blind75, neetcode150]
order: 1
importance: 4

signature:
  name: climbStairs
  params:
    - {name: n, type: int}
  returns: int
overflow: error
random_inputs: 1000
constraints:
  n: {min: 1, max: 45}

hints:
  - You have just arrived on step n. Where could you have been one move earlier?
  - >-
    Every climb ends with a move of one or a move of two, never both. So the ways to reach step n
    are those to reach n - 1 plus those to reach n - 2.
  - >-
    There is one way to be on the floor, and one to be on step 1. Work upwards from there, and keep
    only the last two counts.

edge_cases:
  - With one step there is one way.
  - There is one way to stay on the floor, and not none.
  - >-
    The count for 45 steps fits 32 bits, but the count for 46 does not. Do not work out one too
    many.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time and O(1) space is what is expected. Powers of a matrix bring it down to O(log n)
      multiplications.
  - question: Why is the plain recursion so slow?
    answer: >-
      It answers the same question many times. The calls for n - 1 and n - 2 both go on to work out
      n - 3, and so on down. For 45 steps that is billions of calls about 46 different questions.
  - question: Are these the Fibonacci numbers?
    answer: >-
      Yes, moved along by one. If those begin 1, 1, 2, 3, the answer for n steps is number n + 1.

follow_ups:
  - question: What if a move may be of any size from 1 to k?
    answer: >-
      A count is then the sum of the k before it. Keep that sum as a sliding window, and the time is
      still O(n).
  - question: What if some steps are broken?
    answer: Set the count of a broken step to 0. The rest of the rule is unchanged.
  - question: What if n is 10¹⁸, and the answer is wanted modulo a prime?
    answer: >-
      One step multiplies the pair of counts by the matrix [[1,1],[1,0]]. Raise it to the nth power
      by repeated squaring, in O(log n).

variables:
  n: the number of steps

expected_time: O(n)

approaches:
  - id: plain_recursion
    idea: Add the ways that end with a short move to those that end with a long one.
    steps:
      - For the floor and for step 1, return 1.
      - Otherwise call the function for n - 1 and for n - 2, and add the results.
    time: O(2ⁿ)
    space: O(n)
    too_slow: true
    why: Each call makes two more, and nothing is remembered.
    time_why: >-
      There are about as many calls as there are ways, which grow by 1.6 times with each step.
    space_why: The calls go n deep.
  - id: memo
    idea: Use the same recursion, and remember each step's count.
    steps:
      - For the floor and for step 1, return 1.
      - If the step's count is stored, return it.
      - Otherwise add the counts of the two steps below, and store the sum.
    time: O(n)
    space: O(n)
    why: Each step is worked out once.
    time_why: There are n + 1 questions, and each takes one addition.
    space_why: The memo, and calls n deep.
  - id: table
    idea: Write down the count for every step, from the floor upwards.
    steps:
      - There is one way to be on the floor, and one to be on step 1.
      - For each higher step, add the counts of the two steps below it.
      - Return the count for step n.
    time: O(n)
    space: O(n)
    why: Each count is worked out once, with no recursion.
    time_why: Each step takes one addition.
    space_why: A count for each step.
  - id: last_two
    idea: Climb from the floor, and carry the counts of the last two steps.
    steps:
      - Start with 1 for the floor and 1 for step 1.
      - For each further step, add the two counts, and drop the older one.
      - Return the newer count.
    time: O(n)
    space: O(1)
    why: One addition for each step.
    time_why: The loop runs n - 1 times.
    space_why: Two counts.
