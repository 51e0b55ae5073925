schema: 1
title: Search a 2D Matrix
difficulty: medium
tags: [array, binary search, matrix]
pattern: binary search
leetcode: 74
topic: binary-search
lists: [neetcode150]
order: 2
importance: 3
prerequisites: [binary-search]

signature:
  name: searchMatrix
  params:
    - {name: matrix, type: "int[][]"}
    - {name: target, type: int}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 5
constraints:
  matrix: {length: [1, 100], inner_length: [1, 100], rectangular: true, min: -10000, max: 10000}
  target: {min: -10000, max: 10000}

hints:
  - Read the matrix like a page, a row at a time. What do you notice about the numbers?
  - >-
    Laid end to end, the rows make one sorted list. Building that list is too slow, but a binary
    search needs only a few of its items.
  - >-
    Search the positions 0 to m·n − 1. With n columns, position p is in row `p / n`, rounded down,
    and column `p % n`.

edge_cases:
  - The matrix need not be square. Try one row, and one column.
  - The target may fall between the end of one row and the start of the next.
  - The target may be below the first cell, or above the last.
  - A row may repeat a value.

questions:
  - question: What is the best complexity?
    answer: O(log(m·n)) time and O(1) space, for m rows and n columns.
  - question: Is it as good to search for the row, and then within it?
    answer: >-
      Yes. That takes log m + log n steps, which equals log(m·n). It is two loops to get right
      instead of one.
  - question: Do I divide by the number of rows or of columns?
    answer: >-
      By the number of columns, for both the row and the column. That is how many cells each full
      row puts behind you.

follow_ups:
  - question: >-
      What if rows and columns are sorted, but a row may start below the end of the one before?
    answer: >-
      The rows no longer make one sorted list. The walk from the top right corner still works, in
      O(m + n).
  - question: How would you count the cells that are smaller than the target?
    answer: >-
      Search for the first position whose value is at least the target. That position is the count.

variables:
  n: the number of columns
  m: the number of rows

expected_time: O(log(m·n))

approaches:
  - id: every_cell
    idea: Look at every cell in turn.
    steps:
      - Read the rows from the top, and each from the left.
      - Return true at a cell that holds the target, and false after the last.
    time: O(m·n)
    space: O(1)
    why: A missing target is compared with every cell.
    time_why: There are m rows of n cells, and a comparison rules out only one.
    space_why: A row and a column.
    notes: It gives the right answers, but breaks the demand for O(log(m·n)) time.
    slower: true
  - id: staircase
    idea: Start at the top right, and drop a row or a column at each step.
    steps:
      - If the cell is the target, return true.
      - If it is smaller, so is the rest of its row. Move down.
      - If it is larger, so is the rest of its column. Move left.
      - On leaving the matrix, return false.
    time: O(m + n)
    space: O(1)
    why: Each step rules out a row or a column.
    time_why: The walk goes down at most m times, and left at most n times.
    space_why: A row and a column.
    notes: It gives the right answers, but breaks the demand for O(log(m·n)) time.
    slower: true
  - id: one_long_row
    idea: Search the matrix as if its rows were one sorted list.
    steps:
      - Number the cells from 0 to m·n − 1, row after row.
      - Divide the middle position by n. The quotient is its row, and the remainder its column.
      - Compare that cell with the target, and keep the half that can hold it.
    time: O(log(m·n))
    space: O(1)
    why: One binary search over all the cells.
    time_why: Each step halves a range that starts with m·n cells.
    space_why: The long list is never built.
