schema: 1
title: Target Sum
difficulty: medium
tags: [array, dynamic programming]
pattern: 0/1 knapsack
leetcode: 494
topic: 2d-dp
lists: [neetcode150]
order: 5
importance: 2
prerequisites: [partition-equal-subset-sum]

signature:
  name: findTargetSumWays
  params:
    - {name: nums, type: "int[]"}
    - {name: target, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 2
random_length: 8
constraints:
  nums: {length: [1, 20], min: 0, max: 1000}
  target: {min: -1000, max: 1000}

hints:
  - After the first few signs are chosen, what matters about them for the rest?
  - >-
    Only the running total does, so count the ways to reach each total. Better still, say that the
    numbers with a plus add up to p. What must p be?
  - >-
    The others add up to sum − p, so p is (sum + target) / 2. Count the subsets with that sum. For
    each number, go down through a row of counts, so that it is used at most once.

edge_cases:
  - Each 0 doubles the answer.
  - The target may be negative, or further from 0 than the sum of the numbers.
  - If the sum and the target differ by an odd number, there is no way.
  - Equal numbers in different places are different choices.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·s) time and O(s) space, for n numbers whose sum is s. That beats O(2ⁿ) only because the
      sum is small.
  - question: Why does the loop over sums run downwards?
    answer: >-
      An entry reads a smaller one, which must not include the current number yet. Going up would
      let one number be used many times.
  - question: Trying every choice of signs is accepted. Is it good enough?
    answer: >-
      With 20 numbers there are only about a million choices, so a timer cannot rule it out. An
      interviewer will want you to see that many of them reach the same total.

follow_ups:
  - question: What if there were 40 numbers, each up to a billion?
    answer: >-
      The table would be too wide. Count the 2²⁰ totals of each half, and for each total of one
      half, look up what it needs in the other.
  - question: What if the numbers could be negative?
    answer: Nothing changes if you take their absolute values, since each gets both signs anyway.
  - question: How would you get a total as near to 0 as possible?
    answer: >-
      Note which subset sums can be made, and take the largest p that is at most half the sum. The
      total is then sum − 2·p.

variables:
  n: the length of nums
  s or m or sum: the sum of nums

expected_time: O(n·s)

approaches:
  - id: every_sign
    idea: Try both signs for each number.
    steps:
      - Carry the position and the total so far.
      - At the end, count 1 if the total is the target.
      - Otherwise add the ways with a plus to the ways with a minus.
    time: O(2ⁿ)
    space: O(n)
    slower: true
    why: Each number doubles the choices.
    time_why: The tree of calls has 2ⁿ leaves.
    space_why: The calls go n deep.
  - id: running_totals
    idea: Count the ways to reach each running total, a number at a time.
    steps:
      - Start with one way to reach 0.
      - For each number, pass each total's count on to that total plus the number, and minus it.
      - Return the count for the target.
    time: O(n·s)
    space: O(s)
    why: Choices with the same total are handled together.
    time_why: Each of n numbers meets at most 2·s + 1 totals.
    space_why: Two maps, of totals from −s to s.
  - id: subset_sum
    idea: Count the subsets that could be the numbers with a plus.
    steps:
      - Return 0 if the target is out of reach, or if sum + target is odd.
      - The numbers with a plus must add up to (sum + target) / 2.
      - For each number, go down through the sums, adding the count for the sum without it.
    time: O(n·s)
    space: O(s)
    why: One pass over the sums for each number.
    time_why: Each of n numbers updates at most s + 1 counts.
    space_why: One row of counts, with no negative index.
