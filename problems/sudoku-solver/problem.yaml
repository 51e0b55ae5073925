schema: 1
title: Sudoku Solver
difficulty: hard
tags: [matrix, backtracking]
pattern: 2D matrix
leetcode: 37
topic: backtracking
lists: [backtracking]
order: 15
importance: 2
prerequisites: [valid-sudoku, n-queens]

signature:
  name: solveSudoku
  params:
    - {name: board, type: "char[][]"}
  returns: void
  answer: board
item: row
rules: true
overflow: error
random_inputs: 1000
constraints:
  board: {length: [9, 9], inner_length: [9, 9], rectangular: true, alphabet: "1-9."}

hints:
  - Some puzzles have no blank with only one digit left. Be ready to guess, and to take the guess back.
  - Put a digit that clashes with nothing into a blank, and solve the rest. Have the recursion say whether it succeeded, so that you know whether to erase the digit.
  - >-
    Keep the digits in use for each row, each column and each box; cell (r, c) is in box
    r/3·3 + c/3, rounding down. Return as soon as no blank is left. For speed, always fill the blank
    that has the fewest digits left.

edge_cases:
  - A board with no blanks is already solved, and must stay as it is.
  - The cells are characters. Write '5', not the number 5.
  - The answer is read from the board that you were given, so a solved copy does not count.
  - A digit can fit its row, column and box, and still lead to a dead end many blanks later.

questions:
  - question: What is the best complexity?
    answer: >-
      O(9ⁿ) time for n blanks is the usual bound, with O(n) space for the recursion. The clashes cut
      the real search to a tiny part of that. Strictly, a board that is always 9×9 makes it constant,
      but that tells two solvers apart no better.
  - question: How does this differ from N-Queens?
    answer: >-
      Only one answer is wanted, and it is left in place. So the recursion returns true or false, and
      a choice is undone only after a failure.
  - question: Why fill the blank with the fewest digits first?
    answer: >-
      A blank with one digit costs no guess, and a blank with none ends the branch at once. In
      reading order, that dead end might be reached only after many guesses that have no bearing on it.

follow_ups:
  - question: How would you check that a puzzle has exactly one solution?
    answer: >-
      Count solutions in place of returning at the first, and stop as soon as the count reaches two.
  - question: How would you make a puzzle?
    answer: >-
      Fill an empty board, trying digits in a random order. Then blank the cells in a random order,
      and put back any digit whose loss lets in a second solution.
  - question: What would you change for a 16×16 or 25×25 board?
    answer: >-
      Deduce more before guessing: for one, place a digit that has only one cell left in some row,
      column or box. Casting it as exact cover for Algorithm X does that, and so does a SAT solver.
      The general problem is NP-complete, so expect some boards to stay slow.

variables:
  n: the number of blanks
fixed_size: true

approaches:
  - id: reading_order
    idea: Fill the blanks from the top left, with tables of the digits in each row, column and box.
    steps:
      - List the n blanks, and mark each given digit in its row, column and box.
      - In the first blank, try each digit that is marked in none of the three.
      - Mark it and solve the other blanks. If that fails, unmark it.
      - With no blank left, return true all the way up.
    time: O(9ⁿ)
    space: O(n)
    why: Each of the n blanks tries up to nine digits.
    time_why: The search is n deep with up to nine branches a level, and each check is three look-ups.
    space_why: The list of blanks, and the recursion. The tables have a fixed size.
  - id: fewest_first
    idea: Keep the digits in use as bits, and always fill the blank that has the fewest options.
    steps:
      - Keep a mask of the digits in use for each row, column and box.
      - A blank's options are the bits that are in none of its three masks.
      - Take the blank with the fewest. If it has none, this branch fails.
      - Try each option in turn, solve the other blanks, and undo it if that fails.
    time: O(n·9ⁿ)
    space: O(n)
    why: Each step scans the n blanks, but far fewer steps are guesses.
    time_why: Choosing a blank costs O(n). The bound is no better, but forced digits and early dead ends keep the real search small.
    space_why: The list of blanks, and the recursion. The masks have a fixed size.
