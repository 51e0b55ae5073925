schema: 1
title: Maximum Product Subarray
difficulty: medium
tags: [array, dynamic programming]
pattern: best ending here
leetcode: 152
topic: 1d-dp
lists: [blind75, neetcode150]
order: 9
importance: 3
prerequisites: [house-robber]

signature:
  name: maxProduct
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 12
constraints:
  nums: {length: [1, 20000], min: -10, max: 10}

hints:
  - >-
    Suppose that you know the largest product that ends at the number before. Is that enough when
    the next number is negative?
  - >-
    A negative number turns the smallest product into the largest. So keep both, for the subarrays
    that end here.
  - >-
    At each number there are three candidates: the number alone, and the number times each of the
    two old products. Keep their largest and their smallest, and note the largest ever seen.

edge_cases:
  - With a single negative number, the answer is negative.
  - A zero ends every product through it, but may itself be the answer.
  - With an odd count of negative numbers, either the first or the last of them is left out.
  - Both new products must be worked out from the old ones.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why is the largest product alone not enough, as it is for sums?
    answer: >-
      Adding a number keeps the order of the sums, but multiplying by a negative one reverses the
      order of the products. In [-3,2,-4], the -6 that looks worst becomes 24.
  - question: Do zeros need a case of their own?
    answer: >-
      No. At a zero both products become 0, and at the next number the candidate of that number
      alone starts afresh.

follow_ups:
  - question: Can you do it without the smallest product?
    answer: >-
      Between zeros, some best subarray touches one end of its stretch. So take running products
      from the left and from the right, restart each after a zero, and return the largest.
  - question: How would you return the subarray itself?
    answer: >-
      Keep a start index with each of the two products. It is the current index when the number
      alone wins, and otherwise that of the product which was extended.
  - question: What if the numbers are positive reals, and the products overflow?
    answer: Take logarithms. The largest product is then the largest sum of a subarray.

variables:
  n: the length of the list

expected_time: O(n)

approaches:
  - id: every_start
    idea: From each start, multiply onwards to the end of the list.
    steps:
      - For each start, begin with a product of 1.
      - Multiply in one number at a time, and keep the largest product seen.
    time: O(n²)
    space: O(1)
    too_slow: true
    why: Every subarray is tried.
    time_why: There are n(n + 1)/2 subarrays, and each takes one multiplication.
    space_why: The running product and the best.
  - id: largest_and_smallest
    idea: Carry the largest and the smallest product of a subarray that ends here.
    steps:
      - Start both products at 1, and the best at the first number.
      - For each number, the candidates are itself, and itself times each product.
      - The largest and the smallest candidate are the new products. Raise the best to the largest.
    time: O(n)
    space: O(1)
    why: One pass, with three candidates at each number.
    time_why: Each number takes two multiplications and a few comparisons.
    space_why: Two products and the best.
