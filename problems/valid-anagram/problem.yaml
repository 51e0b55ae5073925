schema: 1
title: Valid Anagram
difficulty: easy
tags: [string, hash table]
pattern: counting
leetcode: 242
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 2
importance: 3

signature:
  name: isAnagram
  params:
    - {name: s, type: string}
    - {name: t, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 12
constraints:
  s: {length: [1, 50000], alphabet: a-z}
  t: {length: [1, 50000], alphabet: a-z}

hints:
  - What stays the same about a word when its letters are shuffled?
  - Only the number of each letter matters, and there are just 26 letters.
  - >-
    Keep 26 counts. Add one for each letter of s, and take one away for each letter of t. All of
    them must end at zero.

edge_cases:
  - The lengths may differ, either way round.
  - Two strings may use the same letters, but in different numbers.
  - Equal strings are anagrams.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space. The table has 26 counts, however long the strings are.
  - question: Can I compare sums of the character codes?
    answer: >-
      No. "ad" and "bc" have the same sum. Exclusive or fails too, since any doubled letter cancels
      itself.

follow_ups:
  - question: What if the strings may hold any Unicode?
    answer: >-
      Count in a hash map, by code point. Normalise both strings first, since an accented letter can
      be written as one code point or as two.
  - question: How would you find every anagram of t inside a long s?
    answer: >-
      Slide a window as long as t over s. Each step adds one letter to the counts and takes one
      away, so all of it is O(n).
  - question: >-
      How few letters of t must be replaced to make an anagram of s, if the lengths are equal?
    answer: >-
      Add up the counts that end above zero. Each is a letter that t lacks, and one replacement
      supplies it.

variables:
  n: the length of the longer string

expected_time: O(n)

approaches:
  - id: sorting
    idea: Anagrams are equal once their letters are sorted.
    steps:
      - Sort the letters of each string.
      - Compare the two lists.
    time: O(n log n)
    space: O(n)
    why: Both strings are sorted.
    time_why: Two sorts, and one comparison of up to n letters.
    space_why: The two sorted lists.
  - id: letter_counts
    idea: Count each letter up for s, and down for t.
    steps:
      - Start with 26 zeros.
      - Add one for each letter of s, and take one away for each letter of t.
      - Return whether every count is zero.
    time: O(n)
    space: O(1)
    why: Each letter changes one count.
    time_why: One pass over each string, and one over the 26 counts.
    space_why: There are always 26 counts.
