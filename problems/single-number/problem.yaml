schema: 1
title: Single Number
difficulty: easy
tags: [array, bit manipulation]
pattern: pairs cancel
leetcode: 136
topic: bit-manipulation
lists: [neetcode150]
order: 1
importance: 3

signature:
  name: singleNumber
  params:
    - {name: nums, type: "int[]"}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 8
constraints:
  nums: {length: [1, 30000], min: -30000, max: 30000}

hints:
  - >-
    A set would do, but takes O(n) space. Is there a way to combine numbers in which a second copy
    undoes the first?
  - >-
    Look at one bit. Each pair adds an even number of 1s there, so the count is odd only if the
    single value has that bit.
  - >-
    XOR does that for every bit at once. XOR all the numbers together, and what remains is the
    answer.

edge_cases:
  - The list may hold only the single value.
  - The single value may be 0, or negative.
  - The two copies of a value need not be next to each other.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why does it not matter where the copies are?
    answer: >-
      XOR gives the same result in any order and any grouping. So you may picture each pair side by
      side, where x ^ x is 0, and 0 ^ y is y.
  - question: Does it work for negative numbers?
    answer: Yes. XOR treats the sign like any other bit, and two equal numbers have equal bits.

follow_ups:
  - question: What if every other value appears three times?
    answer: >-
      Count the 1s at each of the 32 bits, modulo 3. The remainders are the bits of the single
      value.
  - question: What if two values appear once?
    answer: >-
      The XOR of everything is the XOR of those two. Pick a bit that is 1 in it, split the numbers
      by that bit, and XOR each part.
  - question: What if the list is sorted?
    answer: >-
      Before the single value, pairs start at even indices, and after it at odd ones. A binary
      search finds the change in O(log n).

variables:
  n: the length of the list

expected_time: O(n)

approaches:
  - id: count_each
    idea: For each number, count its copies in the whole list.
    steps:
      - Take each number in turn, and read the list to count its copies.
      - Return the first that has only one.
    time: O(n²)
    space: O(1)
    too_slow: true
    why: The list is read once for each number.
    time_why: If the single value comes last, all n numbers are counted, at n comparisons each.
    space_why: An index and a count.
  - id: unpaired_set
    idea: Keep the values that have not yet met their partner.
    steps:
      - If a number is in the set, take it out. Otherwise put it in.
      - Return the one value that is left.
    time: O(n)
    space: O(n)
    why: One set operation for each number.
    time_why: Adding and removing take O(1) on average.
    space_why: Half of the numbers may be waiting at once.
    notes: This breaks the demand for O(1) space. Say it first, and then improve on it.
  - id: xor
    idea: XOR everything, so that the pairs cancel.
    steps:
      - Start from 0, and XOR each number in.
      - Return the result.
    time: O(n)
    space: O(1)
    why: One XOR for each number.
    time_why: The list is read once.
    space_why: One integer.
