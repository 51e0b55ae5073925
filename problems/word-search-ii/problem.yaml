schema: 1
title: Word Search II
difficulty: hard
tags: [trie, backtracking, matrix]
pattern: trie and backtracking
leetcode: 212
topic: tries
lists: [blind75, neetcode150]
order: 3
importance: 2
prerequisites: [implement-trie-prefix-tree, word-search]

signature:
  name: findWords
  params:
    - {name: board, type: "char[][]"}
    - {name: words, type: "string[]"}
  returns: list<string>
ignore_order: outer
item: word
rules: true
overflow: error
random_inputs: 1000
random_scale: 3
random_length: 4
constraints:
  board: {length: [1, 12], inner_length: [1, 12], rectangular: true, alphabet: a-z}
  words: {length: [1, 30000], inner_length: [1, 10], alphabet: a-z, distinct: true}

hints:
  - If you search the board once for each word, what work is repeated for words that start alike?
  - >-
    Search the board once, for all the words together. A path is worth going on with only while it
    spells the start of some word, and a trie tells you that in one step.
  - >-
    Search depth first from each cell, moving down the trie as you move over the board. At a node
    where a word ends, report it and clear it, and go on. Mark a cell while it is on the path, and
    restore it afterwards.

edge_cases:
  - A word that can be traced in several ways is reported once.
  - One word may be the start of another, so go on after a find.
  - Different words may share cells. One word may not use a cell twice.
  - A trace does not go diagonally, or round the edge of the board.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·k + m·3^k) time and O(n·k) space, for n words of up to k letters and m cells. The number
      of words no longer multiplies the cost of the search.
  - question: Why 3^k, when a cell has four neighbours?
    answer: >-
      After the first step, one of the four is the cell that you came from, and that is in use.
  - question: Do I have to remove words from the trie?
    answer: >-
      Clearing a found word keeps it from being reported twice; a set of results would do that too.
      Cutting off empty branches does not change the bound, but saves most of the work on a board
      with many equal letters.

follow_ups:
  - question: Could a hash set stand in for the trie?
    answer: >-
      Yes, a set of all the prefixes of the words. Each step then builds and hashes a string, which
      costs O(k) in place of O(1), and found words are harder to prune.
  - question: What if the same words are searched for on many boards?
    answer: >-
      Build the trie once, and leave it unchanged. Keep the words that were found in a set for each
      board.
  - question: What if a word could use a cell more than once?
    answer: >-
      Then the path no longer matters, but only the cell and the trie node. Visit each such pair
      once, and the search is no longer exponential.

variables:
  n: the number of words
  m: the number of cells
  k or L: the length of the longest word

approaches:
  - id: word_by_word
    idea: Run a separate search of the board for each word.
    steps:
      - Try each cell as the start of the word.
      - If the cell holds the next letter, mark it, and try its neighbours for the rest.
      - Restore the cell on the way back.
    time: O(n·m·3^k)
    space: O(k)
    why: Every word pays for a search of its own.
    time_why: For each of n words and m starts, a path can branch three ways at each letter.
    space_why: The calls are as deep as a word is long.
    too_slow: true
  - id: trie
    idea: Put the words in a trie, and search the board once, guided by it.
    steps:
      - Build a trie, and keep each word in the node where it ends.
      - >-
        From each cell, search depth first. Turn back if the node has no child for the cell's
        letter.
      - If the child holds a word, report it and clear it.
      - Mark the cell, try its four neighbours from the child, and restore the cell.
      - Remove the child if it has no children left, so that no later path enters it.
    time: O(n·k + m·3^k)
    space: O(n·k)
    why: One search serves all the words.
    time_why: The trie is built once. Then each path of up to k cells is walked at most once.
    space_why: At most one node for each letter of the words.
