schema: 1
title: Missing Number
difficulty: easy
tags: [array, bit manipulation, math]
pattern: pairs cancel
leetcode: 268
topic: bit-manipulation
lists: [blind75, neetcode150]
order: 5
importance: 2

signature:
  name: missingNumber
  params:
    - {name: nums, type: "int[]"}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 8
constraints:
  nums: {length: [1, 10000], min: 0, max: 10000, distinct: true}

hints:
  - >-
    You know exactly what the full list would hold. What could you work out about it without storing
    it?
  - >-
    Combine all of 0 to n into one number, and then take each number of the list back out. A sum
    works, and so does XOR.
  - >-
    Start with n, and XOR in each index and each value. Every number that is present comes twice and
    cancels.

edge_cases:
  - The missing number may be 0.
  - It may be n, and then the list has no gap.
  - With one number, the list is [0] or [1].

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, with a sum or with XOR.
  - question: Which is better, the sum or XOR?
    answer: >-
      Either is a good answer. The sum is easier to explain, but n(n + 1) passes a 32-bit integer
      once n is over 46,340. XOR cannot overflow.
  - question: Why does the XOR start at n?
    answer: The indices supply only 0 to n - 1, and the full range has n in it too.

follow_ups:
  - question: What if the list is sorted?
    answer: >-
      Before the gap each value equals its index, and after it none does. A binary search finds the
      first that differs in O(log n).
  - question: What if two numbers are missing?
    answer: >-
      The sums give their total. One of them is at most half of that and the other is above it, so
      do the same again with only the numbers up to that half.

variables:
  n: the length of the list

expected_time: O(n)

approaches:
  - id: search_each
    idea: Search the list for each of 0 to n.
    steps:
      - Count up from 0, and read through the list for each number.
      - Return the first that is not found.
    time: O(n²)
    space: O(1)
    slower: true
    why: The list is searched once for each number.
    time_why: If n is the one missing, there are n + 1 searches, of about n/2 steps on average.
    space_why: The number that is sought, and an index.
  - id: present_set
    idea: Put the numbers in a set, and look for each of 0 to n.
    steps:
      - Build a set from the list.
      - Count up from 0, and return the first number that is not in it.
    time: O(n)
    space: O(n)
    why: One look-up for each number.
    time_why: Building the set and searching it each take O(1) a number, on average.
    space_why: The set holds all n numbers.
  - id: sum
    idea: See how far the list's sum falls short of the full one.
    steps:
      - The numbers from 0 to n add up to n(n + 1)/2.
      - Take away the sum of the list.
    time: O(n)
    space: O(1)
    why: One pass to add up the list.
    time_why: The full sum comes from a formula.
    space_why: Two sums.
  - id: xor
    idea: XOR the full range with the list, so that all but the missing number cancel.
    steps:
      - Start with n.
      - XOR in each index, and the number at that index.
      - Return what is left.
    time: O(n)
    space: O(1)
    why: Two XORs for each number.
    time_why: The list is read once.
    space_why: One integer, which cannot overflow.
