schema: 1
title: Unique Paths
difficulty: medium
tags: [dynamic programming, combinatorics]
pattern: grid DP
leetcode: 62
topic: 2d-dp
lists: [blind75, neetcode150]
order: 1
importance: 4
prerequisites: [climbing-stairs]

signature:
  name: uniquePaths
  params:
    - {name: m, type: int}
    - {name: n, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 1
random_length: 8
constraints:
  m: {min: 1, max: 100}
  n: {min: 1, max: 100}

hints:
  - Think of the last move of a path. Which cells can it have come from?
  - The paths to a cell are those to the cell above it, plus those to the cell on its left.
  - >-
    The top row is all ones. Keep that one row, and turn it into the next by adding to each entry
    the one on its left. After m − 1 rounds, the last entry is the answer.

edge_cases:
  - A grid of one cell has one path, which makes no move.
  - One row, or one column, has one path however long it is.
  - The answer fits 32 bits, but the factorials in the formula for it do not fit 64.

questions:
  - question: What is the best complexity?
    answer: >-
      The table takes O(m·n) time and O(n) space, and is what is usually expected. A formula needs
      only O(min(m, n)) steps and O(1) space.
  - question: Why is one row enough?
    answer: >-
      Just before an entry is updated it still holds the count for the cell above, and the entry on
      its left is already new. Those are the two that it needs.
  - question: Why is the plain recursion too slow?
    answer: >-
      It finds the paths one at a time, and there may be nearly two billion. Yet it asks about only
      m·n different cells.

follow_ups:
  - question: Can you do it without a table?
    answer: >-
      A path is m + n − 2 moves, of which any m − 1 go down, so there are C(m + n − 2, m − 1). Build
      that up in 64 bits, a factor at a time, multiplying before you divide.
  - question: What if some cells are blocked?
    answer: >-
      Set the count of a blocked cell to 0, and go on as before. The top row and the first column
      are then no longer all ones.
  - question: What if each cell has a cost, and you want the cheapest path?
    answer: >-
      Use the same table. A cell holds its own cost, plus the smaller of the entries above it and on
      its left.

variables:
  n: the number of columns
  m: the number of rows

expected_time: O(m·n)

approaches:
  - id: memoised
    idea: Count the paths to a cell by recursion, and remember each count.
    steps:
      - A cell in the top row or the first column has one path.
      - Any other has those of the cell above, plus those of the cell on its left.
      - Cache each count, and ask for the bottom right cell.
    time: O(m·n)
    space: O(m·n)
    why: Each cell is worked out once.
    time_why: There are m·n cells, and each costs one addition.
    space_why: The cache has an entry for each cell.
  - id: table
    idea: Write the number of paths into every cell of the grid, row by row.
    steps:
      - Put 1 in each cell of the top row and the first column.
      - Fill each other cell with the cell above plus the cell on its left.
      - Return the bottom right cell.
    time: O(m·n)
    space: O(m·n)
    why: One addition a cell, with no recursion.
    time_why: There are (m − 1)·(n − 1) cells to fill.
    space_why: A count for each cell.
  - id: one_row
    idea: Fill the table a row at a time, in a single list.
    steps:
      - Start with a row of n ones.
      - For each further row, go from left to right, adding to each entry the one before it.
      - Return the last entry.
    time: O(m·n)
    space: O(n)
    why: One addition a cell, and only one row is kept.
    time_why: There are m − 1 passes over n − 1 entries.
    space_why: One count for each column.
