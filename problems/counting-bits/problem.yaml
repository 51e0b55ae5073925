schema: 1
title: Counting Bits
difficulty: easy
tags: [bit manipulation, dynamic programming]
pattern: drop the last bit
leetcode: 338
topic: bit-manipulation
lists: [blind75, neetcode150]
order: 3
importance: 2
prerequisites: [number-of-1-bits]

signature:
  name: countBits
  params:
    - {name: n, type: int}
  returns: "int[]"
item: count
rules: true
overflow: error
random_inputs: 200
constraints:
  n: {min: 0, max: 100000}

hints:
  - >-
    When you come to a number, you have the counts of all the smaller ones. Which of them has nearly
    the same bits?
  - Compare 1101 with 110. What is the one to the other, and how do their counts differ?
  - >-
    The count for i is the count for i >> 1, plus the bit that was dropped, i & 1. Fill the list
    from 1 upwards.

edge_cases:
  - For n = 0 the answer is [0], and there is no index 1 to fill.
  - The list has n + 1 entries, as n itself is counted.
  - At each power of two the count falls back to 1.

questions:
  - question: What is the best complexity?
    answer: O(n) time, which is the size of the answer, and O(1) space besides it.
  - question: Why does counts[i >> 1] + i & 1 go wrong?
    answer: >-
      Addition binds tighter than &, so that takes the last bit of the whole sum. Write (i & 1) in
      brackets.
  - question: Is counting each number separately not O(n) too?
    answer: >-
      With at most 32 bits, you can call it that. But it takes about log n steps for a number, where
      the table takes one, and that is the difference that is being asked for.

follow_ups:
  - question: Is there another smaller number to build on?
    answer: >-
      Yes. i & (i - 1) is i without its lowest 1, so its count is one less. The same holds for i
      less its highest power of two.
  - question: How would you find only the sum of the counts, for a huge n?
    answer: >-
      Take one bit at a time. Bit b is 0 for 2ᵇ numbers and then 1 for as many, over and over. Count
      the whole rounds and the part that is left, in O(log n) altogether.

variables:
  n: the last number to be counted

expected_time: O(n log n)

approaches:
  - id: count_each
    idea: Count the bits of each number from scratch.
    steps:
      - For each number, clear its lowest 1 until it is 0.
      - Add the number of steps to the list.
    time: O(n log n)
    space: O(1)
    why: Each number takes a step for each of its 1s.
    time_why: A number up to n has about log n bits, and on average half of them are 1.
    space_why: A counter, besides the answer.
  - id: from_half
    idea: A number has the bits of its half, and one more at the end.
    steps:
      - Make a list of n + 1 zeros.
      - For each number from 1, take the count at number >> 1, and add number & 1.
    time: O(n)
    space: O(1)
    why: Each count comes from one earlier count.
    time_why: One look-up and one addition for each number.
    space_why: The answer itself serves as the table.
