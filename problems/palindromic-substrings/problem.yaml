schema: 1
title: Palindromic Substrings
difficulty: medium
tags: [string, dynamic programming, two pointers]
pattern: expand from the centre
leetcode: 647
topic: 1d-dp
lists: [blind75, neetcode150]
order: 6
importance: 2
prerequisites: [longest-palindromic-substring]

signature:
  name: countSubstrings
  params:
    - {name: s, type: string}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 16
constraints:
  s: {length: [1, 1000], alphabet: a-z}

hints:
  - >-
    Testing each substring from scratch repeats work. If a stretch is no palindrome, what about the
    stretch that is one letter wider on each side?
  - >-
    Group the palindromes by their centre. Those with one centre lie inside each other, like the
    rings of an onion.
  - >-
    Start two pointers on each letter, and on each pair of neighbours. While they are in range and
    match, count one and move them apart.

edge_cases:
  - Each letter is a palindrome, so the answer is at least the length.
  - Equal palindromes in different places all count.
  - Palindromes of even length are centred on a gap.
  - In a run of one letter, every substring counts.

questions:
  - question: What is the best complexity?
    answer: O(n²) time and O(1) space is what is expected. Manacher's algorithm takes O(n) of each.
  - question: Can a palindrome be counted twice?
    answer: No. It has exactly one centre and one length, and each centre meets each length once.
  - question: Why may I stop at the first mismatch?
    answer: >-
      Every wider stretch with that centre holds the same two letters in mirrored places, so none of
      them is a palindrome.

follow_ups:
  - question: There may be about n²/2 palindromes. How can they be counted in O(n)?
    answer: >-
      A centre's count follows from the length of its longest palindrome, halved and rounded up.
      Manacher's algorithm finds all those lengths in O(n).
  - question: What if equal palindromes count only once?
    answer: >-
      There are then at most n, as each new letter adds at most one. Collecting them in a set is
      simple, and a palindromic tree counts them in O(n).
  - question: How would you answer many questions about whether a given stretch is a palindrome?
    answer: >-
      Store the longest length for each centre. A stretch is a palindrome if it is no longer than
      that of its centre, which takes O(1) to check.

variables:
  n: the length of the string

expected_time: O(n²)

approaches:
  - id: every_stretch
    idea: Cut out every stretch, and count those that equal their reverse.
    steps:
      - Take each start, and each end after it.
      - Count the stretch if it equals its reverse.
    time: O(n³)
    space: O(n)
    slower: true
    why: Each stretch is read in full.
    time_why: There are n(n + 1)/2 stretches, and each takes O(n) to copy and reverse.
    space_why: One stretch and its reverse.
  - id: table
    idea: Decide each stretch from its two ends and its inside, and count those that pass.
    steps:
      - Take the left ends from last to first, and for each, every right end.
      - Mark the stretch if its ends match, and its inside is marked or under two letters long.
      - Count the marks.
    time: O(n²)
    space: O(n²)
    why: Each stretch is decided in one step.
    time_why: All n(n + 1)/2 stretches are visited, whatever the string.
    space_why: A cell for each pair of ends.
  - id: expand
    idea: Count the palindromes around each centre, from the inside out.
    steps:
      - Put two pointers on one letter, or on two neighbours.
      - While they are in range and match, count a palindrome and move them apart.
      - Add up the counts of all the centres.
    time: O(n²)
    space: O(1)
    why: Each step finds a palindrome or finishes a centre.
    time_why: >-
      The steps number about 2n plus the answer, which is n(n + 1)/2 for a run of one letter.
    space_why: Two pointers and a count.
