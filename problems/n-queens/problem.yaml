schema: 1
title: N-Queens
difficulty: hard
tags: [recursion, backtracking]
pattern: 2D matrix
leetcode: 51
reported: a ByteDance site-reliability technical screen

signature:
  name: solveNQueens
  params:
    - {name: n, type: int}
  returns: list<list<string>>
ignore_order: outer
item: board
specialist: queens
constraints:
  n: {min: 1, max: 9}

approaches:
  - id: board_scan
    idea: One queen per row; before placing one, look up its column and both diagonals.
    time: O(n!·n)
    space: O(n²)
    why: Each check walks up to n rows of the board.
  - id: conflict_sets
    idea: Remember the taken columns and diagonals in three boolean arrays.
    time: O(n!)
    space: O(n²)
    why: Each check is O(1). The board is O(n²); the arrays are O(n).
  - id: bitmask
    idea: Keep the three sets as bits, and visit only the free squares.
    time: O(n!)
    space: O(n)
    why: Only free squares are tried, and one column a row is stored.
