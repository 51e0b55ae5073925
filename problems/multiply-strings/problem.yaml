schema: 1
title: Multiply Strings
difficulty: medium
tags: [math, simulation, string]
pattern: digit by digit
leetcode: 43
topic: math-and-geometry
lists: [neetcode150]
order: 7
importance: 2
prerequisites: [plus-one]

signature:
  name: multiply
  params:
    - {name: num1, type: string}
    - {name: num2, type: string}
  returns: string
rules: true
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 20
constraints:
  num1: {length: [1, 200], alphabet: 0-9}
  num2: {length: [1, 200], alphabet: 0-9}

hints:
  - Do a long multiplication on paper. How many digits can the product have at most?
  - >-
    Every digit of one number meets every digit of the other. In which place does their product
    land?
  - >-
    Make an array of m + n places. The digits at indices i and j add their product to place i + j +
    1. Then carry from right to left, and drop the leading zero if there is one.

edge_cases:
  - If either number is 0, the answer is one 0, and not several or none.
  - The product has m + n digits, or one fewer.
  - Zeros inside the product and at its end must stay.
  - Even one of the inputs may be far too large for 64 bits.

questions:
  - question: What is the best complexity?
    answer: >-
      O(m·n) time and O(m + n) space is what an interviewer expects. Faster methods pay only on much
      longer numbers.
  - question: Why place i + j + 1?
    answer: >-
      The two digits have m − 1 − i and n − 1 − j digits after them. Their product has the sum of
      those after it, and in m + n places that is index i + j + 1.
  - question: Can a place overflow if I carry only at the end?
    answer: >-
      No. It gets at most 200 products of at most 81 each, and a carry of about a ninth of that.

follow_ups:
  - question: How would you make it faster, with the same method?
    answer: >-
      Work in base 10⁹, with 64-bit sums and a carry after each product. That makes about 81 times
      fewer multiplications.
  - question: Can it be done in less than quadratic time?
    answer: >-
      Karatsuba's method splits each number in two, and needs three half-size products instead of
      four, which gives about O(n^1.585). For huge numbers, a fast Fourier transform gets near O(n
      log n).

variables:
  m: the length of num1
  n: the length of num2

expected_time: O(m·n)

approaches:
  - id: row_by_row
    idea: Multiply num1 by one digit of num2 at a time, and add up the rows.
    steps:
      - Keep a running total as a list of digits.
      - For each digit of num2 from the left, shift the total by one place.
      - Add num1 times that digit to it, with carries.
    time: O(n·(m + n))
    space: O(m + n)
    why: Each of the n rows rewrites the whole total.
    time_why: The total grows to m + n digits.
    space_why: The old total and the new one.
  - id: sum_by_place
    idea: Add the product of each pair of digits to its place, and carry once at the end.
    steps:
      - If either number is 0, return 0. Otherwise make m + n places.
      - Add the product of the digits at i and j to place i + j + 1.
      - From the right, keep the last digit of each place and carry the rest.
      - Drop the first place if it is 0.
    time: O(m·n)
    space: O(m + n)
    why: One multiplication for each pair of digits.
    time_why: The pairs take m·n steps, and the carries only m + n.
    space_why: The array of places.
