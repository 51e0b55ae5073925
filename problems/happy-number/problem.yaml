schema: 1
title: Happy Number
difficulty: easy
tags: [hash set, math, two pointers]
pattern: fast and slow pointers
leetcode: 202
topic: math-and-geometry
lists: [neetcode150]
order: 4
importance: 1

signature:
  name: isHappy
  params:
    - {name: n, type: int}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  n: {min: 1, max: 2147483647}

hints:
  - Follow a number that is not happy for a dozen steps. Can the numbers keep growing?
  - >-
    They stay small, so one must come round again. Each number leads to exactly one other, as in a
    linked list. How do you find a cycle there?
  - >-
    Move one number a step at a time, and another two steps at a time, until they are equal. They
    meet at 1 exactly if n is happy.

edge_cases:
  - 1 is happy before any step is taken.
  - 7 is happy too, so reaching a single digit does not settle it.
  - The cycle need not come back to n itself.
  - If both pointers start at n, they are equal before they have moved.

questions:
  - question: What is the best complexity?
    answer: O(log n) time, which is the number of digits, and O(1) space.
  - question: Why can the numbers not grow for ever?
    answer: >-
      A digit adds at most 81. So a number of four or more digits always gets shorter, and one of
      three digits leads to at most 243. With so few values left, one must repeat.

follow_ups:
  - question: Can you do without detecting a cycle?
    answer: >-
      Trying every number up to 243 shows that there is just one other cycle, which is 4, 16, 37,
      58, 89, 145, 42, 20. So it is enough to stop at 1 or at 4.
  - question: How would you answer for millions of numbers?
    answer: >-
      One step takes any 32-bit number below 811. Work out the answers up to there once. Each query
      is then one step and a look-up.

variables:
  n: the number itself

approaches:
  - id: seen_set
    idea: Remember the numbers on the way, and stop at the first that repeats.
    steps:
      - While the number is new, add it to a set and take a step.
      - 1 leads to itself, so n is happy if the number that repeats is 1.
    time: O(log n)
    space: O(log n)
    why: The first step reads every digit, and the rest are on small numbers.
    time_why: n has about log n digits, and the numbers after it shrink very fast.
    space_why: >-
      The set holds the numbers on the way. The bound is generous, as there are only a few dozen at
      most.
  - id: fast_and_slow
    idea: Find the cycle with two numbers that move at different speeds.
    steps:
      - Start the slow one at n, and the fast one a step ahead.
      - Move them by one step and by two, until they are equal.
      - 1 is a cycle of its own, so n is happy if they meet there.
    time: O(log n)
    space: O(1)
    why: The same steps a few times over, with nothing stored.
    time_why: >-
      Once both are on the cycle, the fast one gains a step each time, and so catches up within a
      lap.
    space_why: Two numbers.
