schema: 1
title: Valid Sudoku
difficulty: medium
tags: [matrix, hash table]
pattern: hash set
leetcode: 36
topic: arrays-and-hashing
lists: [neetcode150]
order: 7
importance: 2
prerequisites: [contains-duplicate]

signature:
  name: isValidSudoku
  params:
    - {name: board, type: "char[][]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 1
random_length: 7
constraints:
  board: {length: [9, 9], inner_length: [9, 9], rectangular: true, alphabet: ".1-9"}

hints:
  - Nothing has to be solved. There are 27 groups of cells, and the same question is asked of each.
  - >-
    A cell is in one row, one column and one box. How do you get the number of its box from the
    other two?
  - >-
    Keep the digits seen in each row, column and box. Cell (r, c) is in box r/3·3 + c/3, rounding
    down. A digit that is already in one of its three groups is a clash.

edge_cases:
  - Blanks repeat, and are no clash. An empty board is valid.
  - Two equal digits may share a box, and neither a row nor a column.
  - A board that cannot be completed may still be valid.
  - The diagonals have no rule.

questions:
  - question: What is the best complexity?
    answer: >-
      O(1) time and space, since there are always 81 cells. Say too that a board of side m would
      take O(m²) time.
  - question: Why is the box r/3·3 + c/3?
    answer: >-
      Rounded down, r/3 and c/3 are the box's row and column in a 3×3 grid of boxes. Each row of
      boxes above it holds three. The pair of the two works as a key too.
  - question: Can I check that each group adds up to 45?
    answer: No. Blanks make the sum smaller, and even in a full group nine 5s add up to 45.

follow_ups:
  - question: How would you make the tables smaller?
    answer: >-
      Keep one integer for each group, with a bit for each digit. Test with and, and add with or.
  - question: How would you check each move of a player?
    answer: >-
      Keep the tables between moves. A move then takes three look-ups, and erasing a digit takes
      three removals.
  - question: How would you tell whether the board can be completed?
    answer: >-
      Search: put a digit that clashes with nothing into a blank, and take it back if the rest
      fails. The same tables say which digits to try.

variables:
  n: the number of filled cells
fixed_size: true

approaches:
  - id: each_group
    idea: List the 27 groups, and look for a repeat in each.
    steps:
      - Gather the nine rows, the nine columns and the nine boxes.
      - Drop the blanks from each.
      - A group has a repeat if a set of its digits is smaller than the group.
    time: O(1)
    space: O(1)
    why: Each of the 81 cells is checked three times.
    time_why: There are always 27 groups of nine cells.
    space_why: The groups, which have a fixed size.
  - id: one_pass
    idea: Visit each cell once, and note its digit for its row, its column and its box.
    steps:
      - Skip a blank.
      - Work out which box the cell is in.
      - If its row, column or box has seen the digit, return false.
      - Otherwise note it in all three.
    time: O(1)
    space: O(1)
    why: Each of the 81 cells is checked once.
    time_why: A digit costs three look-ups, and the board never grows.
    space_why: 27 tables of at most nine digits.
