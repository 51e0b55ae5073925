schema: 1
title: Longest Increasing Subsequence
difficulty: medium
tags: [array, dynamic programming, binary search]
pattern: best ending here
leetcode: 300
topic: 1d-dp
lists: [blind75, neetcode150]
order: 11
importance: 4
prerequisites: [house-robber]

signature:
  name: lengthOfLIS
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 16
constraints:
  nums: {length: [1, 2500], min: -10000, max: 10000}

hints:
  - >-
    What is the longest rising subsequence that ends exactly at index i? Work it out from the same
    answer for the earlier indices.
  - >-
    That takes O(n²). To do better, compare two subsequences of the same length. The one with the
    smaller last number is never worse.
  - >-
    Keep the smallest last number for each length. That list is sorted. Each new number replaces the
    first entry that is not below it, found by binary search, or else goes on the end.

edge_cases:
  - Equal numbers cannot both be kept.
  - If the list only falls, the answer is 1.
  - The longest subsequence need not start at the first number, nor end at the last.
  - The numbers may be negative, so 0 will not do for "nothing taken yet".

questions:
  - question: What is the best complexity?
    answer: >-
      O(n log n) time and O(n) space. Give the O(n²) table first, as many interviewers want to hear
      both.
  - question: Is the list of tails itself a subsequence of the input?
    answer: >-
      Not always. After [5,8,1] it is [1,8], though 1 came after 8. Each entry ends some subsequence
      of its own length, so only the list's length is the answer.
  - question: Why are the tails always sorted?
    answer: >-
      Drop the last number from a subsequence, and you have a shorter one that ends in a smaller
      number. So the least tail of each length is below that of the next.

follow_ups:
  - question: How would you return the subsequence?
    answer: >-
      Keep indices in the tails. When a number is placed, link it to the tail just before its place.
      Follow the links back from the last tail.
  - question: What if equal numbers are allowed?
    answer: >-
      Search for the first tail that is greater than the number, so that an equal one is extended
      and not replaced.
  - question: How many longest subsequences are there?
    answer: >-
      In the O(n²) table, keep a count beside each length. A better length copies the earlier
      index's count, and an equal one adds it.

variables:
  n: the length of the list

expected_time: O(n²)

approaches:
  - id: table
    idea: For each number, find the longest subsequence that ends with it.
    steps:
      - Give every index a length of 1.
      - For each earlier index with a smaller number, try its length plus one.
      - Return the greatest length in the table, which need not be the last.
    time: O(n²)
    space: O(n)
    why: Each number looks at all those before it.
    time_why: There are n(n - 1)/2 pairs.
    space_why: One length for each index.
  - id: smallest_tails
    idea: Keep the smallest number that can end a subsequence of each length.
    steps:
      - Start with an empty list of tails.
      - For each number, search for the first tail that is at least as large.
      - Replace that tail with the number. If there is none, add the number at the end.
      - Return the number of tails.
    time: O(n log n)
    space: O(n)
    why: One binary search for each number.
    time_why: The tails stay sorted, and there are at most n of them.
    space_why: If the whole list rises, every number is a tail.
