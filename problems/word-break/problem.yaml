schema: 1
title: Word Break
difficulty: medium
tags: [string, dynamic programming, hash set]
pattern: reachable prefixes
leetcode: 139
topic: 1d-dp
lists: [blind75, neetcode150]
order: 10
importance: 4
prerequisites: [coin-change]

signature:
  name: wordBreak
  params:
    - {name: s, type: string}
    - {name: wordDict, type: list<string>}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 6
constraints:
  s: {length: [1, 300], alphabet: a-z}
  wordDict: {length: [1, 1000], inner_length: [1, 20], alphabet: a-z, distinct: true}

hints:
  - >-
    Several words may fit at the start, and neither the longest nor the shortest is always right.
    After you cut one off, what question is left?
  - >-
    It does not matter how you reached a place in the string, only that you can. So there are just n
    + 1 questions, one for each place.
  - >-
    Mark place 0. From each marked place, look up the pieces that start there in a set of the words,
    and mark where those that are words end. Return whether the end is marked.

edge_cases:
  - A word may be used more than once.
  - The longest word that fits may lead nowhere, and so may the shortest.
  - A word may be longer than what is left of the string.
  - A long run of one letter can be cut in very many ways, and all may fail on the last letter.

questions:
  - question: What is the best complexity?
    answer: >-
      With a set, O(n·k² + m·k) time for m words of up to k letters, as each look-up reads its
      piece. A trie brings that down to O(n·k + m·k).
  - question: Why does my recursion run out of time?
    answer: >-
      It reaches the same place by many different cuts, and fails there afresh each time. Remember
      the failures. A success ends the search anyway.
  - question: Should I try each word, or each piece?
    answer: >-
      There are m words to try at a place, but only k pieces that could be words. With 1,000 words
      of at most 20 letters, the pieces are far fewer.

follow_ups:
  - question: How does a trie help?
    answer: >-
      From a marked place, walk the trie along the string, and mark each place where a word ends.
      One walk of at most k steps replaces k look-ups, and stops as soon as no word begins that way.
  - question: How would you return one way of cutting it?
    answer: >-
      When you mark a place, store where its last word began. Then follow those links back from the
      end.
  - question: How would you return every way?
    answer: >-
      Backtrack, and enter only places from which the end can be reached. There may be exponentially
      many ways, but no work is then wasted.

variables:
  n: the length of the string
  m: the number of words
  k: the length of the longest word

expected_time: O(n³ + n·m·k)

approaches:
  - id: memo
    idea: Try every word at the front of what is left, and remember the answer for each place.
    steps:
      - At the end of the string, return true.
      - For each word that the string has at this place, ask the same from the place after it.
      - Store the answer, above all when it is false.
    time: O(n·m·k)
    space: O(n)
    why: Each place tries each word once.
    time_why: There are n places and m words, and a comparison reads up to k letters.
    space_why: The memo, and calls up to n deep.
  - id: reachable
    idea: Mark the places that whole words can reach, from left to right.
    steps:
      - Put the words in a set, note the longest length, and mark place 0.
      - From each marked place, look up each piece of up to that length.
      - If a piece is a word, mark the place where it ends.
      - Return whether the end of the string is marked.
    time: O(n·k² + m·k)
    space: O(n + m·k)
    why: Each place looks up at most k pieces.
    time_why: Hashing a piece takes O(k), and building the set reads every word once.
    space_why: A mark for each place, and the set of words.
