schema: 1
title: Implement Trie (Prefix Tree)
difficulty: medium
tags: [design, trie, string]
pattern: trie
leetcode: 208
topic: tries
lists: [blind75, neetcode150]
order: 1
importance: 4

aliases:
  names: [PrefixTree]
signature:
  class: Trie
  methods:
    - name: insert
      params:
        - {name: word, type: string}
      returns: void
    - name: search
      params:
        - {name: word, type: string}
      returns: bool
    - name: startsWith
      params:
        - {name: prefix, type: string}
      returns: bool
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 5
constraints:
  calls: {length: [2, 30001]}
  word: {length: [1, 2000], alphabet: a-z}
  prefix: {length: [1, 2000], alphabet: a-z}

hints:
  - >-
    Write "plan", "plant" and "plum" one under another. How could you store the letters that they
    share only once?
  - >-
    Make a tree in which each node stands for a prefix, and has a child for each letter that can
    come next. What else must a node know, to tell "plan" from "pla"?
  - >-
    `insert` walks down from the root, makes any child that is missing, and marks the last node as a
    word. Both questions take the same walk, and fail at a missing child. Only `search` also needs
    the mark.

edge_cases:
  - A prefix of a stored word is not itself a word, until it is inserted.
  - A word may end at a node that has children.
  - Every word is a prefix of itself.
  - Inserting a word again changes nothing, and a question must not add nodes.

questions:
  - question: What is the best complexity?
    answer: >-
      O(k) for each call, where k is the length of its word, however many words are stored. The
      space is at most one node for each letter inserted.
  - question: Should the children be an array or a map?
    answer: >-
      An array of 26 is quicker to index, but every node pays for all 26 places. A map holds only
      the children that exist, and suits any alphabet. Either is fine if you can say why.
  - question: Why not keep the words in a hash set?
    answer: >-
      That answers `search` just as fast. But `startsWith` would have to try every word, unless you
      store every prefix too.

follow_ups:
  - question: How would you delete a word?
    answer: Clear its mark. Then, going back up, remove each node that has no mark and no children.
  - question: How would you list the words that start with a prefix?
    answer: >-
      Walk to the prefix's node, and search depth first below it. Taking the children in order of
      letter gives the words in alphabetical order.
  - question: How would you save memory when the words are long?
    answer: >-
      Join each chain of unmarked nodes with one child into a single edge that holds a string. That
      is a radix tree, and it has at most two nodes for each word, besides the root.

variables:
  n: the number of calls
  k or L: the length of a word

expected_time: O(k)
approaches:
  - id: every_prefix
    idea: Keep one set of the words, and one of all their prefixes.
    steps:
      - >-
        `insert` adds the word to the first set, and each of its prefixes to the second.
      - >-
        `search` looks in the first set, and `startsWith` in the second.
    time: O(k²)
    space: O(n·k²)
    slower: true
    why: Each prefix is a string of its own.
    time_why: >-
      `insert` copies and hashes k prefixes of up to k letters. A question takes O(k).
    space_why: The prefixes of one word hold about k²/2 letters.
    notes: >-
      It gives the right answers, but it is not the trie that is asked for, and long words make it
      very large.
  - id: trie
    idea: Keep a tree with a letter on each edge, and mark the nodes where words end.
    steps:
      - >-
        `insert` follows the word's letters from the root, adds the nodes that are missing, and
        marks the last.
      - A question follows its letters too, and is false if a child is missing.
      - >-
        `startsWith` needs only to arrive. `search` also needs the mark.
    time: O(k)
    space: O(n·k)
    why: One step down for each letter.
    time_why: Finding or adding a child takes O(1), however many words there are.
    space_why: At most one node for each letter inserted, and fewer where words start alike.
