schema: 1
title: Word Search
difficulty: medium
tags: [matrix, backtracking]
pattern: 2D matrix
leetcode: 79
topic: backtracking
lists: [blind75, neetcode150, backtracking]
order: 12
importance: 4
prerequisites: [subsets]

signature:
  name: exist
  params:
    - {name: board, type: "char[][]"}
    - {name: word, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  board: {length: [1, 6], inner_length: [1, 6], rectangular: true, alphabet: a-zA-Z}
  word: {length: [1, 15], alphabet: a-zA-Z}

hints:
  - Suppose that you knew which cell holds the first letter. Where could the second one be?
  - Search depth first from every cell, carrying the index of the letter that you need next. Leave a branch at its first wrong letter.
  - >-
    Mark a cell as used before you try its four neighbours, and unmark it when they all fail. A cell
    that was a dead end for one trace may be needed by another.

edge_cases:
  - A 1×1 board has no neighbours to step to, yet may hold a one-letter word.
  - A word with more letters than the board has cells cannot be traced.
  - The edges do not wrap. In Python, index −1 quietly reads the far side.
  - The first cell that holds the first letter may be the wrong place to start.
  - A board of one repeated letter, with a word that differs only at its end, makes a plain search try every path.

questions:
  - question: What is the best complexity?
    answer: >-
      O(m·3ⁿ) time, for m cells and a word of n letters. There are m starts, and after the first
      step each cell has at most three ways on, since one neighbour is where you came from. Pruning
      helps a great deal in practice, but leaves that bound as it is.
  - question: Why not a breadth-first search, with one visited set?
    answer: >-
      Whether a cell is free depends on the trace that reached it. One shared set lets a trace that
      fails block another that would succeed.
  - question: Can I memoise on the cell and the index?
    answer: >-
      Not a failure, because it may be due to cells that this trace had used. The same cell and
      index can succeed when reached by another route.

follow_ups:
  - question: How would you prune the search on a larger board?
    answer: >-
      Give up at once if the board has too few of some letter. Start from whichever end of the word
      is rarer. Then work out, from the last letter back, which cells could finish the word if reuse
      were allowed, and step only on those.
  - question: What if you had thousands of words to find on one board?
    answer: >-
      Put them in a trie, and walk it along with the board. Words with a common prefix then share
      one search, which ends when no word goes on that way.
  - question: What if a cell could be used more than once?
    answer: >-
      The route so far would no longer matter. Keep the set of cells where each prefix can end, and
      advance it a letter at a time, in O(m·n).

variables:
  n or L: the length of the word
  m: the number of cells

approaches:
  - id: visited_grid
    idea: Search depth first from every cell, with a grid of the cells in use.
    steps:
      - Try each of the m cells as the start of the word's n letters.
      - Fail if the cell is off the board, is in use, or holds the wrong letter.
      - Succeed if that was the last letter.
      - Otherwise mark the cell, try its four neighbours, and unmark it.
    time: O(m·3ⁿ)
    space: O(m+n)
    why: Each of m cells starts a search with three ways on for n letters.
    time_why: A trace never steps back, so each of the n letters has up to three ways on, from m starts.
    space_why: A flag for each of the m cells, and a recursion that is n deep.
  - id: look_ahead
    idea: First rule out the cells that could not finish the word even with reuse, then search the rest.
    steps:
      - Give up if the board has too few of some letter.
      - Reverse the word if its last letter is rarer on the board than its first.
      - From the last letter back, note the cells that hold it and touch a cell noted for the next.
      - Search depth first, stepping only on cells that are noted for the current letter and not in use.
    time: O(m·3ⁿ)
    space: O(m·n)
    why: The same bound, but a branch can now fail only through reuse.
    time_why: The table takes O(m·n). It knows nothing of cells in use, so the search may still branch.
    space_why: A flag for each of the m cells and each of the n letters.
    notes: In an interview, write the plain search first, and offer these prunings when asked to speed it up.
