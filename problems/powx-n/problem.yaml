schema: 1
title: Pow(x, n)
difficulty: medium
tags: [math, recursion]
pattern: repeated squaring
leetcode: 50
topic: math-and-geometry
lists: [neetcode150]
order: 6
importance: 3

signature:
  name: myPow
  params:
    - {name: x, type: double}
    - {name: n, type: int}
  returns: double
overflow: error
random_inputs: 1000
constraints:
  x: {min: -100, max: 100}
  n: {min: -2147483648, max: 2147483647}

hints:
  - n may be two billion. If you already had x⁵⁰, how many more multiplications would x¹⁰⁰ take?
  - >-
    Squaring the base halves the exponent. What is left over when the exponent is odd, and what does
    a negative one mean?
  - >-
    For a negative n, take 1/x and −n, in 64 bits. While the exponent is not 0, multiply the result
    by the base if the exponent is odd, then square the base and halve the exponent.

edge_cases:
  - With n = 0 the answer is 1.
  - The least n is −2³¹, and negating that overflows a 32-bit integer.
  - A negative x gives a negative answer exactly when n is odd.
  - x may be 1, −1 or very near them, with a huge n.

questions:
  - question: What is the best complexity?
    answer: O(log n) time and O(1) space.
  - question: Why is my recursion slow, though it halves n?
    answer: >-
      If it calls itself twice for the two halves, it still makes about n calls in all. Call once,
      and square the result.
  - question: Why does the loop work?
    answer: >-
      The result times the base to the power of the exponent never changes. At the start that is xⁿ,
      and at the end, with an exponent of 0, it is the result alone.

follow_ups:
  - question: How would you find a huge power modulo m?
    answer: >-
      Use the same loop on integers, and reduce modulo m after each multiplication. The type must
      hold the product of two numbers below m.
  - question: What else can be raised to a power in this way?
    answer: >-
      Anything whose multiplication is associative. The nth power of the matrix [[1,1],[1,0]] gives
      the nth Fibonacci number in O(log n) multiplications.

variables:
  n: the exponent, without its sign

expected_time: O(log n)

approaches:
  - id: one_at_a_time
    idea: Multiply by x, n times.
    steps:
      - For a negative n, use 1/x and −n.
      - Start from 1, and multiply by the base that many times.
    time: O(n)
    space: O(1)
    why: One multiplication for each unit of the exponent.
    time_why: That is up to two billion multiplications.
    space_why: One running product.
    too_slow: true
  - id: halving
    idea: Find the power for half of the exponent, and square it.
    steps:
      - For a negative n, use 1/x and −n. For n = 0, return 1.
      - Find the power for n/2, rounded down, with one recursive call.
      - Square it, and multiply by x once more if n is odd.
    time: O(log n)
    space: O(log n)
    why: Each call halves the exponent.
    time_why: There is a call for each bit of n, with at most two multiplications.
    space_why: The calls are log n deep.
  - id: squaring
    idea: Square the base again and again, and use the squares that the bits of n ask for.
    steps:
      - For a negative n, use 1/x and −n, in a type that can hold 2³¹.
      - If the exponent is odd, multiply the result by the base.
      - Square the base and halve the exponent, and repeat until that is 0.
    time: O(log n)
    space: O(1)
    why: One round for each bit of the exponent.
    time_why: There are at most 32 rounds, of one or two multiplications.
    space_why: The result, the base and the exponent.
