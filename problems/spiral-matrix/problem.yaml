schema: 1
title: Spiral Matrix
difficulty: medium
tags: [array, matrix, simulation]
pattern: shrinking bounds
leetcode: 54
topic: math-and-geometry
lists: [blind75, neetcode150]
order: 2
importance: 4

signature:
  name: spiralOrder
  params:
    - {name: matrix, type: "int[][]"}
  returns: list<int>
overflow: error
random_inputs: 1000
random_scale: 2
random_length: 6
constraints:
  matrix: {length: [1, 10], inner_length: [1, 10], rectangular: true, min: -100, max: 100}

hints:
  - Once you have read the outer ring, what shape is left?
  - >-
    The unread cells always form a rectangle, so four numbers describe them. Reading a side moves
    one of the four.
  - >-
    Read the top row and the right column, and move those bounds in. If any cells are left, read the
    bottom row and the left column backwards, and move those in. Repeat.

edge_cases:
  - A single row or a single column must not be read again on the way back.
  - The same holds for the row or the column that is left in the middle of an oblong matrix.
  - Each corner belongs to two sides, and is read once.
  - A cell may hold 0 or -1, so neither can mark it as read.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time, and O(1) space besides the answer.
  - question: Why is there a second check in the middle of the loop?
    answer: >-
      The top row or the right column may have been all that was left. The bottom row or the left
      column would then be the same cells again.

follow_ups:
  - question: How would you fill a matrix with 1, 2, 3 and so on in a spiral?
    answer: Walk with the same four bounds, and write a counter to each cell instead of reading it.
  - question: How would you find only the kth cell of the spiral?
    answer: >-
      A ring of r rows and c columns has 2(r + c) − 4 cells, if both are over 1. Skip whole rings by
      subtracting from k, and then whole sides.

variables:
  m: the number of rows
  n: the number of columns

expected_time: O(m·n)

approaches:
  - id: walk_and_turn
    idea: Walk straight on, and turn right at an edge or at a cell that has been read.
    steps:
      - Start at the top left, heading right.
      - Read the cell, and remember that it has been read.
      - If the next cell is outside or has been read, turn right. Then take a step.
    time: O(m·n)
    space: O(m·n)
    why: One step for each cell.
    time_why: A step is one check and at most one turn.
    space_why: A flag for each cell.
  - id: shrinking_bounds
    idea: Peel a side at a time off the rectangle of unread cells.
    steps:
      - Keep the top, bottom, left and right of what is unread.
      - Read the top row and the right column, moving each bound in after its side.
      - Stop if nothing is left.
      - Read the bottom row and the left column backwards in the same way, and repeat.
    time: O(m·n)
    space: O(1)
    why: Each cell is read once.
    time_why: A side is outside the bounds as soon as it has been read.
    space_why: Four bounds.
