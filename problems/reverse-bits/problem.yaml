schema: 1
title: Reverse Bits
difficulty: easy
tags: [bit manipulation]
pattern: shift out and shift in
leetcode: 190
topic: bit-manipulation
lists: [blind75, neetcode150]
order: 4
importance: 1
prerequisites: [number-of-1-bits]

signature:
  name: reverseBits
  params:
    - {name: n, type: int}
  returns: int
  unsigned_too: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  n: {min: 0, max: 2147483646}

hints:
  - Where does the last bit end up? And the one before it?
  - >-
    Think of dealing cards from one pile on to another. Bits leave n at its low end, and enter the
    result at its low end, pushing the earlier ones up.
  - >-
    Do this exactly 32 times: shift the result left, OR in n & 1, and shift n right.

edge_cases:
  - The zeros in front count. They become zeros at the end of the answer.
  - The reverse of 0 is 0.
  - Shifting the result after the last bit has gone in moves everything one place too far.

questions:
  - question: What is the best complexity?
    answer: O(1) time and space, as there are always 32 bits.
  - question: Why can I not stop when n reaches 0?
    answer: >-
      The zeros that are left still have to push the result up. If you stop early, shift it by the
      number of steps that you skipped.
  - question: Do I need an unsigned type?
    answer: >-
      Not here, since neither n nor the answer has its top bit set. An older form of this problem
      takes and returns any unsigned 32-bit number, and a solution with those types is accepted too.

follow_ups:
  - question: Can you do it without a loop?
    answer: >-
      Swap the two halves, then the bytes in each half, then the groups of four, the pairs, and the
      single bits. With masks such as 0x00ff00ff and 0x55555555, that is five steps.
  - question: How would you speed up very many calls?
    answer: >-
      Store the reverse of each of the 256 bytes. Look up the four bytes of n, and join them in the
      opposite order.

variables:
  n: the number itself
fixed_size: true

approaches:
  - id: as_text
    idea: Reverse the number's binary digits as a string.
    steps:
      - Write n in binary, padded with zeros to 32 digits.
      - Reverse the string, and read it as binary.
    time: O(1)
    space: O(1)
    why: The string always has 32 digits.
    time_why: Writing, reversing and reading each handle 32 characters.
    space_why: Two strings of 32 characters.
    notes: It is right, but an interviewer will want to see the bit operations.
  - id: bit_by_bit
    idea: Move the bits, one at a time, from the low end of n to the low end of the result.
    steps:
      - Shift the result left, and put the last bit of n in the gap.
      - Shift n right.
      - Do this 32 times, even if n reaches 0 sooner.
    time: O(1)
    space: O(1)
    why: Always 32 steps.
    time_why: Each step is two shifts, an AND and an OR.
    space_why: One integer.
