schema: 1
title: Maximum Subarray
difficulty: medium
tags: [array, greedy, dynamic programming]
pattern: Kadane's algorithm
leetcode: 53
topic: greedy
lists: [blind75, neetcode150]
order: 1
importance: 5

signature:
  name: maxSubArray
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 16
constraints:
  nums: {length: [1, 100000], min: -10000, max: 10000}

hints:
  - >-
    Suppose that you know the best sum of a stretch that ends at one position. What is the best that
    ends at the next?
  - >-
    The next number either extends that stretch or starts a new one. A stretch whose sum is negative
    can only hold it back.
  - >-
    Carry the best sum that ends here. At each number, reset it to 0 if it is negative, and then add
    the number. The answer is the greatest value that it takes after an addition.

edge_cases:
  - If every number is negative, the answer is the largest of them, and not 0.
  - The best stretch may run through a negative number.
  - It may start at the first number, end at the last, or do neither.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why not start again at every negative number?
    answer: >-
      What matters is the sum so far, and not the latest number. While that sum is positive it helps
      whatever follows, as in [2,-1,2].
  - question: Is this greedy, or dynamic programming?
    answer: >-
      Both. The best sum that ends at each position is a table in which an entry reads only the one
      before. Dropping a negative sum is the greedy way to say the same thing.

follow_ups:
  - question: How would you do it by divide and conquer?
    answer: >-
      For each half, return its total, its best prefix, its best suffix and its best subarray. A
      stretch across the middle is the left suffix plus the right prefix. That is O(n), or O(n log
      n) if you scan for those two each time.
  - question: How would you return the stretch itself?
    answer: >-
      Note the index whenever you start again. When the best sum improves, save that index and the
      current one.
  - question: What if the array were a circle?
    answer: >-
      A stretch that wraps is the total, less a stretch in the middle. So also find the least
      subarray sum. If every number is negative, keep the plain answer.

variables:
  n: the length of nums

expected_time: O(n)

approaches:
  - id: every_start
    idea: From each start, extend the stretch a number at a time.
    steps:
      - For each start, set the sum to 0.
      - Add each later number in turn, and note the greatest sum seen.
    time: O(n²)
    space: O(1)
    why: Every subarray is looked at.
    time_why: There are n·(n + 1)/2 subarrays, and each costs one addition.
    space_why: Only the running sum and the best are kept.
    too_slow: true
  - id: running_sum
    idea: Carry the best sum that ends here, and drop it when it is negative.
    steps:
      - Start the best at the first number, so that it is the sum of a real stretch.
      - At each number, add it to the running sum, or to 0 if that sum is negative.
      - Note the greatest running sum.
    time: O(n)
    space: O(1)
    why: One pass, with two numbers.
    time_why: Each number is added once.
    space_why: Only the running sum and the best are kept.
    notes: This is known as Kadane's algorithm.
