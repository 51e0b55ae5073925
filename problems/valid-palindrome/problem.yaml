schema: 1
title: Valid Palindrome
difficulty: easy
tags: [string, two pointers]
pattern: two pointers
leetcode: 125
topic: two-pointers
lists: [blind75, neetcode150]
order: 1
importance: 3

signature:
  name: isPalindrome
  params:
    - {name: s, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 12
constraints:
  s: {length: [1, 200000], alphabet: "a-z -`{-~"}

hints:
  - Which character must match the first one that counts?
  - >-
    You could build a clean copy and reverse it. To do without the copy, read from both ends at
    once.
  - >-
    While the two pointers have not met, move one inwards if it is on a character that does not
    count. If both count, compare them in lower case, and move both.

edge_cases:
  - There may be no letter or digit at all, so a loop that skips must not run off the end.
  - Digits count, and the underscore does not.
  - >-
    Codes that are 32 apart are not always two cases of a letter: `1` and `Q` are not.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, with two pointers.
  - question: Is comparing a clean copy with its reverse good enough?
    answer: It is right, and takes O(n) time. Expect to be asked to do without its O(n) space.
  - question: Why does my regular expression fail?
    answer: >-
      `\w` takes in the underscore, and `A-z` takes in the six marks between `Z` and `a`. Write
      `A-Za-z0-9`.

follow_ups:
  - question: What if one character may be deleted?
    answer: >-
      At the first mismatch, one of the two must go. Check the stretch that is left without each of
      them. That is still O(n).
  - question: What if the characters are in a singly linked list?
    answer: >-
      Find the middle with a fast and a slow pointer, reverse the second half, and compare the
      halves. Take out those that do not count first.

variables:
  n: the length of s

expected_time: O(n)

approaches:
  - id: clean_copy
    idea: Keep what counts, and compare it with its reverse.
    steps:
      - List the letters and digits, in lower case.
      - Return whether the list equals its reverse.
    time: O(n)
    space: O(n)
    why: The string is copied and then reversed.
    time_why: One pass each to filter, to reverse and to compare.
    space_why: The copy, and its reverse.
  - id: both_ends
    idea: Compare from both ends, stepping over what does not count.
    steps:
      - Put a pointer at each end.
      - If one is on neither a letter nor a digit, move it inwards.
      - Otherwise the two must match in lower case. Move both.
      - When they meet, return true.
    time: O(n)
    space: O(1)
    why: Each step brings the pointers closer.
    time_why: They start n-1 apart, and never move back.
    space_why: Two indices.
