schema: 1
title: Reverse Integer
difficulty: medium
tags: [math, overflow]
pattern: check before overflow
leetcode: 7
topic: bit-manipulation
lists: [neetcode150]
order: 7
importance: 2

signature:
  name: reverse
  params:
    - {name: x, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  x: {min: -2147483648, max: 2147483647}

hints:
  - >-
    How do you take the last digit off a number, and put a digit on the end of another, with
    arithmetic alone?
  - >-
    Each step is result * 10 + digit. Once that has overflowed it is too late to tell, so test
    before you multiply.
  - >-
    If there is a digit still to add and the result is already beyond ±214748364, return 0. Then
    think about which digits can come tenth, and whether they need a test.

edge_cases:
  - Zeros at the end disappear, but those in the middle stay.
  - The least int has no positive twin, so taking its absolute value overflows.
  - Some numbers of ten digits have a reverse that fits, and some do not.
  - In Python, -17 % 10 is 3 and -17 // 10 is -2. Take the sign off first.

questions:
  - question: What is the best complexity?
    answer: >-
      O(1) time and space, as there are at most ten digits. For integers of any size it would be
      O(log n) steps.
  - question: Why is there no test of the last digit against 7 or 8?
    answer: >-
      It could matter only for a tenth digit. That is the first digit of x, which is 1 or 2 because
      x fits 32 bits. And ±2147483642 fits. Adding the test does no harm.
  - question: Python's integers never overflow. Can I test at the end?
    answer: >-
      That is accepted, but it holds a number of more than 32 bits, which the problem means to
      forbid. Show the test before the multiplication.

follow_ups:
  - question: How would you tell whether a number is a palindrome, with no risk of overflow?
    answer: >-
      Reverse only half of it. Stop when the reversed part is at least as large as what is left, and
      compare the two, dropping a middle digit. Deal first with negative numbers and those that end
      in 0.
  - question: What changes if you read the digits from a string?
    answer: >-
      The last digit can then be anything. When the result is exactly ±214748364, it must be at most
      7 for a positive number, and at most 8 for a negative one.

variables:
  n: the number itself, without its sign
fixed_size: true

approaches:
  - id: as_text
    idea: Reverse the digits as a string, and compare that with the limit as a string.
    steps:
      - Write x without its sign, and reverse the text.
      - If it has ten digits and sorts after "2147483647", return 0.
      - Otherwise read it as a number, and put the sign back.
    time: O(1)
    space: O(1)
    why: There are at most ten digits.
    time_why: Writing, reversing and reading each handle at most ten characters.
    space_why: A short string.
    notes: >-
      The negative limit ends in 8, but no input reverses to 2147483648, so one limit serves both
      signs.
  - id: digit_by_digit
    idea: Move one digit at a time, and test for overflow before each multiplication.
    steps:
      - If the result is beyond a tenth of the limit, another digit would not fit. Return 0.
      - Otherwise multiply it by 10, and add the last digit of x.
      - Drop that digit from x, and repeat until x is 0.
    time: O(1)
    space: O(1)
    why: At most ten steps.
    time_why: There is one step for each decimal digit.
    space_why: One integer.
    notes: >-
      Where % keeps the sign, a negative number needs no case of its own. Python's does not, so
      there the sign is taken off first.
