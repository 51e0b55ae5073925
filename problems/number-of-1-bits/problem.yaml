schema: 1
title: Number of 1 Bits
difficulty: easy
tags: [bit manipulation]
pattern: clear the lowest bit
leetcode: 191
topic: bit-manipulation
lists: [blind75, neetcode150]
order: 2
importance: 3

signature:
  name: hammingWeight
  params:
    - {name: n, type: int}
  returns: int
  unsigned_too: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  n: {min: 1, max: 2147483647}

hints:
  - How do you read the last bit of a number? How do you get at the one before it?
  - >-
    Testing every bit works. To skip the 0s, write n and n - 1 in binary, one above the other. What
    has changed?
  - n & (n - 1) is n without its lowest 1. Count how often you can do that before n is 0.

edge_cases:
  - A power of two has a single 1, however large it is.
  - The greatest input has 31 of them.
  - A mask of 1 << 31 is negative in a signed 32-bit integer.

questions:
  - question: What is the best complexity?
    answer: >-
      O(1) time and space, as there are only 32 bits. More finely, clearing the lowest 1 takes one
      step for each of the k bits that are set.
  - question: Why does n & (n - 1) clear the lowest 1?
    answer: >-
      Taking 1 away turns the lowest 1 into 0, and the 0s below it into 1s. The bits above stay as
      they were, and only those survive the AND. So 10100 & 10011 is 10000.
  - question: May I use the built-in count?
    answer: >-
      It is accepted, and is the right choice in real code. In an interview, name it, and then write
      the loop.

follow_ups:
  - question: How would you speed up very many calls?
    answer: >-
      Store the counts of all 256 bytes, and add four look-ups. Most processors also have one
      instruction for the whole job.
  - question: How would you test for a power of two?
    answer: It has exactly one 1, so n is positive and n & (n - 1) is 0.
  - question: In how many bits do two numbers differ?
    answer: Count the 1s in their XOR.

variables:
  n: the number itself
  k: the number of its bits that are 1
fixed_size: true

approaches:
  - id: every_bit
    idea: Read the last bit, and shift it away.
    steps:
      - Add n & 1 to the count.
      - Shift n right by one, and repeat until it is 0.
    time: O(1)
    space: O(1)
    why: At most 31 steps.
    time_why: >-
      There is a step for each binary digit. For integers of any size, that would be O(log n).
    space_why: Only the count.
  - id: clear_lowest
    idea: Clear the lowest 1 until there is none left.
    steps:
      - Replace n with n & (n - 1), and count one.
      - Repeat until n is 0.
    time: O(1)
    space: O(1)
    why: One step for each 1, and none for a 0.
    time_why: There are k steps, and k is at most 31.
    space_why: Only the count.
