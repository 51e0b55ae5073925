schema: 1
title: Regular Expression Matching
difficulty: hard
tags: [string, dynamic programming]
pattern: DP on two strings
leetcode: 10
topic: 2d-dp
lists: [neetcode150]
order: 11
importance: 2
prerequisites: [edit-distance]

signature:
  name: isMatch
  params:
    - {name: s, type: string}
    - {name: p, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 2
random_length: 8
constraints:
  s: {length: [1, 20], alphabet: a-z}
  p: {length: [1, 20], alphabet: "a-z.*"}

hints:
  - >-
    Read a star together with the symbol before it. Before you match a symbol, look at what follows
    it.
  - >-
    A starred symbol gives two choices. Skip it for good, or let it match one letter and stay on it.
    A plain symbol must match one letter.
  - >-
    Write matches(i, j) for the rest of s and the rest of p, and cache it. When p is used up,
    succeed only if s is too. When s is used up, carry on, since starred symbols can still be
    skipped.

edge_cases:
  - A match of only the start of s, or only the end, is no match.
  - The pattern may be longer than s. "ab*c*" matches "a".
  - A star must sometimes take less than it could. "a*a" matches "aaa".
  - A dot needs a letter, and does not match past the end of s.

questions:
  - question: What is the best complexity?
    answer: >-
      O(m·n) time, where s has m letters and p has n characters. The table can be cut to O(n) space.
  - question: Why is a memo needed, with only 20 characters?
    answer: >-
      Ten starred symbols can share out 19 equal letters in millions of ways. If the match then
      fails, a plain recursion tries them all, though there are only a few hundred pairs of
      positions.
  - question: May I call my language's regular expressions?
    answer: >-
      The judge cannot tell, but the exercise is to write the matching yourself. Many such libraries
      backtrack, and are slow on the same inputs as the plain recursion.

follow_ups:
  - question: How would you add + and ? to the patterns?
    answer: >-
      Read x+ as x followed by x*. For x?, either skip it, or match one letter and move past it.
  - question: What if * stood alone, and matched any run of letters, as in file names?
    answer: >-
      The same table works, with a star that is skipped or takes any one letter. It is also enough
      to go back only to the latest star, which needs O(1) space.
  - question: How would you match a very long stream?
    answer: >-
      Keep the set of positions in the pattern that the letters so far can lead to, and advance it
      for each letter. That is an automaton, and takes O(n) space.

variables:
  n: the length of p
  m: the length of s

expected_time: O(m·n)

approaches:
  - id: table
    idea: Work out which ends of the pattern match which ends of the string, from the back.
    steps:
      - The empty end of p matches only the empty end of s.
      - Go backwards through s, starting from its empty end, and backwards through p.
      - >-
        A starred symbol reads the cell two to the right, and the cell below if it matches the
        letter.
      - A plain symbol must match the letter, and reads the diagonal.
    time: O(m·n)
    space: O(m·n)
    why: Constant work for each pair of positions.
    time_why: Every cell is filled, whether or not a match could reach it.
    space_why: The whole table is kept, though two rows would do.
  - id: memoised
    idea: Match a symbol at a time, try both choices at a star, and remember each result.
    steps:
      - If the pattern is used up, succeed only if the string is too.
      - See whether there is a next letter, and whether the next symbol fits it.
      - If a star follows, either skip both characters, or take the letter and stay on the symbol.
      - Otherwise the symbol must fit, and both positions move on.
    time: O(m·n)
    space: O(m·n)
    why: Each pair of positions is decided at most once.
    time_why: There are (m + 1)·(n + 1) pairs, and each makes at most two calls.
    space_why: The memo, and calls up to m + n deep.
