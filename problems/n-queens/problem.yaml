schema: 1
title: N-Queens
difficulty: hard
tags: [recursion, backtracking]
pattern: 2D matrix
leetcode: 51
topic: backtracking
lists: [neetcode150, backtracking]
order: 13
importance: 3
prerequisites: [permutations]
reported: a ByteDance site-reliability technical screen

signature:
  name: solveNQueens
  params:
    - {name: n, type: int}
  returns: list<list<string>>
ignore_order: outer
item: board
specialist: queens
overflow: error
constraints:
  n: {min: 1, max: 9}

hints:
  - No two queens can share a row, and there are as many queens as rows. So each row holds exactly one.
  - Fill the rows from the top. A new queen can then clash only along a column or one of two diagonals.
  - >-
    r−c is the same all along one diagonal, and r+c along the other. Three sets, of columns, of r−c
    and of r+c, make each check O(1). Add to them when you place a queen, and remove when you take
    her back.

edge_cases:
  - n=1 has one board, a single queen.
  - n=2 and n=3 have no boards. Return [], not [[]] or null.
  - n=9 has 352 boards, and shows whether the search prunes.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n!) time is the usual bound: the first row has n choices, the next at most n−1, and so on.
      The search needs only O(n) space beside the answer. Nothing polynomial can exist, since the
      number of boards itself grows faster than any power of n.
  - question: Which pattern is this?
    answer: >-
      Backtracking on a 2D matrix: choose a square, explore the rows below, and undo the choice.
  - question: Is there a brute force?
    answer: >-
      Yes. Try all n! orders of the columns, and keep those with no shared diagonal. Backtracking
      walks the same tree, but leaves a branch at its first clash.

follow_ups:
  - question: What would you change if only the number of boards were wanted?
    answer: >-
      Drop the board and keep a counter. Three bitmasks are then all the state, and the space is
      the O(n) of the recursion.
  - question: How could symmetry halve the work?
    answer: >-
      Try only the left half of the first row, and add the mirror image of each board found. For odd
      n, search the middle column on its own, without mirroring.
  - question: How would you spread a much larger n over many machines?
    answer: >-
      Place the first few rows in every valid way. Each prefix is an independent job, so they can be
      queued, retried when a machine fails, and their results joined.

variables:
  n: the side of the board

approaches:
  - id: board_scan
    idea: One queen per row; before placing one, look up its column and both diagonals.
    steps:
      - Take the rows from the top, and try each column in turn.
      - Read the board upwards from that square in three directions.
      - If no queen is met, place one, solve the rows below, and take her back.
      - Past the last row, copy the board into the answer.
    time: O(n!·n)
    space: O(n²)
    why: Each check walks up to n rows of the board.
    time_why: Each row leaves one column fewer for the next, and each check reads up to n rows.
    space_why: The board, beside a recursion that is n deep.
  - id: conflict_sets
    idea: Remember the taken columns and diagonals in three boolean arrays.
    steps:
      - Number the diagonals r−c+n−1, and the anti-diagonals r+c.
      - A square is free if its column and its two diagonals are all unmarked.
      - Mark all three, solve the rows below, and unmark them.
      - Past the last row, copy the board into the answer.
    time: O(n!)
    space: O(n²)
    why: Each check is O(1). The board is O(n²); the arrays are O(n).
    time_why: The same search, with each check down to three look-ups.
    space_why: The board. The three arrays are only O(n).
  - id: bitmask
    idea: Keep the three sets as bits, and visit only the free squares.
    steps:
      - Keep a mask for the columns and one for each diagonal, as seen from the current row.
      - The free squares are the bits that are in none of them.
      - Take the lowest free bit, add it to each mask, and shift the two diagonal masks.
      - The masks are passed by value, so there is nothing to unmark.
    time: O(n!)
    space: O(n)
    why: Only free squares are tried, and one column a row is stored.
    time_why: The same queens are placed, but no attacked square is ever looked at.
    space_why: One column for each row, and the recursion.
