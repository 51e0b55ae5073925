schema: 1
title: Design Add and Search Words Data Structure
difficulty: medium
tags: [design, trie, depth-first search]
pattern: trie
leetcode: 211
topic: tries
lists: [blind75, neetcode150]
order: 2
importance: 3
prerequisites: [implement-trie-prefix-tree]

signature:
  class: WordDictionary
  methods:
    - name: addWord
      params:
        - {name: word, type: string}
      returns: void
    - name: search
      params:
        - {name: word, type: string}
      returns: bool
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 4
constraints:
  calls: {length: [2, 10001]}
  word: {length: [1, 25], alphabet: a-z.}

hints:
  - Without dots, which structure finds a word a letter at a time, however many words there are?
  - >-
    In a trie, a letter tells you which child to take. A dot does not, so any of the children may
    lead to a match.
  - >-
    Write `matches(node, index)`. At the end of the pattern, return whether a word ends at the node.
    For a letter, go on in that child. For a dot, try every child, and succeed as soon as one does.

edge_cases:
  - A dot stands for exactly one letter, so a match is as long as the pattern.
  - A pattern may be nothing but dots.
  - The first child that a dot tries may fail where a later one succeeds.
  - A pattern that ends in a dot must still land on the end of a word.

questions:
  - question: What is the best complexity?
    answer: >-
      With a trie, O(k) to add a word of k letters, and O(k·26^d) at worst for a pattern with d
      dots. With two dots, that is at most 676 paths.
  - question: Why does my search fail on a pattern that ends in a dot?
    answer: >-
      If the end of a word is marked by a special key among the children, a dot tries that key too,
      as if it were a letter. Skip it, or keep the mark in a field of its own.
  - question: Could I try all 26 letters for each dot, in a hash set?
    answer: >-
      With two dots at most, yes: that is up to 676 look-ups. The trie tries only the letters that
      some word really has there, so it copes better with more dots.

follow_ups:
  - question: What if searches far outnumber additions?
    answer: >-
      When a word is added, put every pattern that matches it in a set. For 25 letters and up to two
      dots there are 326. A search is then one look-up.
  - question: How would you add `*`, for any run of letters?
    answer: >-
      At a star, either move past it and stay on the node, or stay on it and move to any child.
      Remember the pairs of node and index that failed, so that none is tried twice.

variables:
  n: the number of calls
  k or L: the length of a word
  d: the most dots in a pattern

expected_time: O(k·26^d)
approaches:
  - id: try_every_word
    idea: Keep the words by length, and compare the pattern with each of its own length.
    steps:
      - >-
        `addWord` appends the word to the list for its length.
      - >-
        `search` looks through that list for a word that agrees with the pattern wherever there is
        no dot.
    time: O(n·k)
    space: O(n·k)
    why: A search may read every word.
    time_why: All the words may have one length, and differ only near their ends.
    space_why: Every word is kept.
    too_slow: true
  - id: trie
    idea: Keep the words in a trie, and try every child at a dot.
    steps:
      - >-
        `addWord` makes the word's path in the trie, and marks its last node.
      - >-
        `search` follows the pattern from the root. A letter leads to its own child, if there is
        one.
      - At a dot, search the rest of the pattern from each child, until one succeeds.
      - At the end of the pattern, the node must be marked.
    time: O(k·26^d)
    space: O(n·k)
    why: Only a dot makes the search branch.
    time_why: >-
      Each dot splits a path into at most 26, and a path has k steps. Adding a word takes O(k).
    space_why: At most one node for each letter added.
