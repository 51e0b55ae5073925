schema: 1
title: Sum of Two Integers
difficulty: medium
tags: [bit manipulation, math]
pattern: digits and carries
leetcode: 371
topic: bit-manipulation
lists: [blind75, neetcode150]
order: 6
importance: 1
prerequisites: [number-of-1-bits]

signature:
  name: getSum
  params:
    - {name: a, type: int}
    - {name: b, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  a: {min: -1000, max: 1000}
  b: {min: -1000, max: 1000}

hints:
  - >-
    Add two small numbers in binary, on paper. In one column, which operator gives the digit, and
    which says whether there is a carry?
  - >-
    a ^ b is the sum without its carries, and (a & b) << 1 is the carries. Those two add up to the
    same as a and b.
  - >-
    Replace a and b with those two until the carries are 0. In Python, mask to 32 bits each time,
    and turn a result with bit 31 set back into a negative number.

edge_cases:
  - Either number may be 0, and both may be negative.
  - A carry may run a long way, as in 511 + 1.
  - >-
    In -1 + 1 the carry runs off the top. Python's integers have no top, so without a mask the loop
    never ends.

questions:
  - question: What is the best complexity?
    answer: O(1) time and space. A 32-bit sum takes at most 32 rounds.
  - question: Why do negative numbers need no special case?
    answer: >-
      In two's complement, -x has the bits of 2³² - x. Adding those bits as usual and dropping the
      carry out of the top gives the right bits, whatever the signs.
  - question: Why does my Python loop never end?
    answer: >-
      A negative Python integer acts as if it had endless 1s in front, so a carry can move left for
      ever. Mask with 0xFFFFFFFF. At the end, ~(a ^ 0xFFFFFFFF) puts the endless 1s back for a
      negative result.

follow_ups:
  - question: How would you subtract?
    answer: >-
      The negative of b is ~b plus 1, so add three numbers. Or use the same loop with borrows, which
      are (~a & b) << 1.
  - question: How would you multiply?
    answer: For each bit i that is 1 in b, add a << i to the result.
  - question: How can you tell that a 32-bit sum has overflowed?
    answer: >-
      Both numbers have one sign and the result has the other, so (a ^ sum) & (b ^ sum) is negative.

variables:
  n: the larger of a and b, without its sign
fixed_size: true

approaches:
  - id: column_by_column
    idea: Add as on paper, one column of bits at a time.
    steps:
      - The digit of a column is the XOR of its two bits and the carry.
      - There is a carry into the next column if at least two of the three are 1.
      - After 32 columns, read the top bit as the sign.
    time: O(1)
    space: O(1)
    why: Always 32 columns.
    time_why: Each column takes a few bit operations.
    space_why: The result and one carry.
  - id: xor_and_carry
    idea: Add all the columns at once, and then add the carries in the same way.
    steps:
      - Take a ^ b as the new a, and (a & b) << 1 as the new b.
      - Repeat until b is 0, and return a.
      - In Python, keep both to 32 bits, and restore the sign at the end.
    time: O(1)
    space: O(1)
    why: At most 32 rounds, and usually a few.
    time_why: Each round leaves at least one more 0 at the low end of the carries.
    space_why: Two integers.
