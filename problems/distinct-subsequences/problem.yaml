schema: 1
title: Distinct Subsequences
difficulty: hard
tags: [string, dynamic programming]
pattern: DP on two strings
leetcode: 115
topic: 2d-dp
lists: [neetcode150]
order: 8
importance: 1
prerequisites: [longest-common-subsequence]

signature:
  name: numDistinct
  params:
    - {name: s, type: string}
    - {name: t, type: string}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 10
constraints:
  s: {length: [1, 1000], alphabet: a-zA-Z}
  t: {length: [1, 1000], alphabet: a-zA-Z}

hints:
  - Look at one letter of s. When do you have a choice about it?
  - >-
    You can always cross it out. If it is the letter of t that you need next, you can also keep it.
    The two sets of ways do not overlap, so add them.
  - >-
    Keep a count for each prefix of t, with 1 for the empty one. For each letter of s, go through t
    from the back. Where the letters match, add the count of the prefix that is one shorter.

edge_cases:
  - If t is longer than s, the answer is 0.
  - One letter of s cannot stand for two letters of t.
  - >-
    The count for a part of t can pass even 64 bits while the answer is small. In C++, a signed
    overflow is a runtime error.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time and O(n) space, where s has m letters and t has n.
  - question: Why go through t backwards?
    answer: >-
      An entry must read the shorter prefix as it was before this letter of s. Going forwards, a
      single "a" would be counted as both letters of "aa".
  - question: Why is it safe to let the counts wrap round?
    answer: >-
      A count that feeds into the answer is no larger than the answer, so it fits. Those that
      overflow are never part of it. In C++, use an unsigned type, for which wrapping is defined.

follow_ups:
  - question: What if you only had to say whether there is a way?
    answer: >-
      Match each letter of t with the earliest letter of s that is left. That takes O(m) time and
      O(1) space.
  - question: What if s arrives as a stream, and is too long to store?
    answer: >-
      The single row already reads s once, from left to right. Its last entry is the answer so far.
  - question: How would you skip the letters that do not match?
    answer: >-
      List the positions of each letter in t, from the back. For a letter of s, update only those
      entries.

variables:
  n: the length of t
  m: the length of s

expected_time: O(m·n)

approaches:
  - id: memoised
    idea: Cross out the next letter of s, or keep it if it matches, and remember each count.
    steps:
      - If all of t is spelt, that is one way. If s is used up first, there is none.
      - Count the ways that skip this letter of s.
      - If it matches, add the ways that move on in both strings.
    time: O(m·n)
    space: O(m·n)
    why: Each pair of positions is counted once.
    time_why: There are m·n pairs, and each makes at most two calls.
    space_why: The cache, and calls up to m deep.
  - id: table
    idea: Fill a table with the ways in which each prefix of s can spell each prefix of t.
    steps:
      - Every prefix of s spells the empty prefix of t in one way. An empty s spells no other.
      - A cell starts as the cell above, which counts the ways that cross out this letter of s.
      - If the two prefixes end in the same letter, add the diagonal, for the ways that keep it.
      - Return the bottom right cell.
    time: O(m·n)
    space: O(m·n)
    why: Constant work for each cell, with no recursion.
    time_why: There are m·n comparisons, and at most as many additions.
    space_why: A count for each pair of prefixes.
  - id: one_row
    idea: Read s once, keeping the number of ways to spell each prefix of t.
    steps:
      - The empty prefix has one way, and the others have none.
      - For each letter of s, go through t from the back.
      - Where they match, each way to spell the shorter prefix gives a new way to spell the longer.
      - Return the count for the whole of t.
    time: O(m·n)
    space: O(n)
    why: One pass over t for each letter of s.
    time_why: There are m·n comparisons, and at most as many additions.
    space_why: One count for each prefix of t.
