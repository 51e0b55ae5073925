schema: 1
title: Set Matrix Zeroes
difficulty: medium
tags: [array, matrix]
pattern: marks in place
leetcode: 73
topic: math-and-geometry
lists: [blind75, neetcode150]
order: 3
importance: 3

signature:
  name: setZeroes
  params:
    - {name: matrix, type: "int[][]"}
  returns: void
  answer: matrix
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 5
constraints:
  matrix: {length: [1, 200], inner_length: [1, 200], rectangular: true, min: -2147483648, max: 2147483647}

hints:
  - >-
    If you clear a row as soon as you meet a 0, what goes wrong further on? What is the least that
    you must remember instead?
  - >-
    One flag for each row and each column is enough. A line that is flagged will be cleared anyway,
    so could one of its own cells be the flag?
  - >-
    Note whether the first row and the first column hold a 0. Then use them as the flags of the
    other columns and rows. Clear the inner cells by those flags, and the first row and column last.

edge_cases:
  - A 0 that you wrote must not clear more lines.
  - A 0 in the first row need not clear the first column, nor the other way round.
  - There may be only one row, or only one column.
  - A cell may hold any 32-bit value, so none is free to serve as a mark.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time and O(1) space.
  - question: Why do the first row and column need flags of their own?
    answer: >-
      Both would use the corner cell, which cannot say which of them holds a 0. Once marks are
      written there, it is also too late to look.
  - question: Why are they cleared last?
    answer: They hold the marks. Clearing the first row early would mark every column.

follow_ups:
  - question: Can you manage with one extra flag?
    answer: >-
      Let the corner stand for the first row, and keep a flag for the first column only. Then clear
      from the bottom row upwards, so that the marks are overwritten last.
  - question: What if the matrix is on disk, and you can hold one row at a time?
    answer: >-
      Read it once, and keep a bit for each column. Read it again, and write each row back, cleared
      wholly if it has a 0, and otherwise in the marked columns.

variables:
  m: the number of rows
  n: the number of columns

expected_time: O(m·n)

approaches:
  - id: two_sets
    idea: First note which rows and columns hold a 0, and only then clear them.
    steps:
      - For each 0, add its row to one set and its column to another.
      - Clear each cell whose row or column is in its set.
    time: O(m·n)
    space: O(m + n)
    why: Two passes over the cells.
    time_why: A cell is looked at twice, however many zeros there are.
    space_why: The sets may hold every row and every column.
  - id: marks_in_place
    idea: Keep those notes in the first row and the first column.
    steps:
      - Note whether the first row holds a 0, and whether the first column does.
      - For each other 0, write a 0 at the start of its row and at the top of its column.
      - Clear each inner cell whose row or column is marked.
      - Last, clear the first row and the first column if they held a 0.
    time: O(m·n)
    space: O(1)
    why: The same two passes, with the marks in the matrix.
    time_why: Each pass does a fixed amount of work for a cell.
    space_why: Two flags. A mark overwrites only a cell that must become 0 anyway.
