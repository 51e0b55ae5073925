schema: 1
title: Permutation in String
difficulty: medium
tags: [string, counting, sliding window]
pattern: fixed window
leetcode: 567
topic: sliding-window
lists: [neetcode150]
order: 4
importance: 3
prerequisites: [valid-anagram]

signature:
  name: checkInclusion
  params:
    - {name: s1, type: string}
    - {name: s2, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 16
constraints:
  s1: {length: [1, 10000], alphabet: a-z}
  s2: {length: [1, 10000], alphabet: a-z}

hints:
  - There are far too many orders to try. What do all the orders of `s1` have in common?
  - >-
    You want a stretch of `s2`, as long as `s1`, with the same count of each letter. How do two
    neighbouring stretches differ?
  - >-
    Count the letters of `s1`. Slide a window of that length over `s2`, counting in the letter that
    enters and counting out the one that leaves. Compare the 26 counts at each step.

edge_cases:
  - If `s1` is longer than `s2`, the answer is false.
  - The match may be the very first window, or the very last.
  - The same letters in other amounts are no match, so a set is not enough.

questions:
  - question: What is the best complexity?
    answer: O(n + m) time and O(1) space, where `s2` has n letters and `s1` has m.
  - question: Is it not slow to compare all the counts at every step?
    answer: There are 26 of them however long the strings are, so it is a constant factor.
  - question: Counting or sorting each window afresh was accepted. Is that good enough?
    answer: >-
      Not in an interview. It takes O(n·m) or more, and passes only because the strings are short.
      `kata compare` shows how it grows.

follow_ups:
  - question: What if the alphabet were huge?
    answer: >-
      Keep the counts in a map, and the number of letters whose counts differ. A step changes two
      counts, so it updates that number in O(1). Zero means a match.
  - question: How would you list every place where a match begins?
    answer: Use the same window, but save its left edge at each match and carry on.

variables:
  n: the length of s2
  m: the length of s1

expected_time: O(n + m)

approaches:
  - id: recount
    idea: Count the letters of each window from scratch.
    steps:
      - Count the letters of s1.
      - Cut out each stretch of s2 of that length, count its letters, and compare.
    time: O(n·m)
    space: O(m)
    why: Each window is read in full.
    time_why: There are up to n windows, of m letters each.
    space_why: The copy of one window.
    slower: true
  - id: sliding_counts
    idea: Carry the counts from each window to the next.
    steps:
      - Count the letters of s1.
      - For each letter of s2, count it in, and count out the letter m places back.
      - Return true as soon as the two sets of counts are equal.
    time: O(n + m)
    space: O(1)
    why: A step changes two counts.
    time_why: Each string is read once, and a comparison is of 26 numbers.
    space_why: Two arrays of 26 counts.
