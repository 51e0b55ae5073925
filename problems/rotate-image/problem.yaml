schema: 1
title: Rotate Image
difficulty: medium
tags: [array, matrix]
pattern: two reflections
leetcode: 48
topic: math-and-geometry
lists: [blind75, neetcode150]
order: 1
importance: 3

signature:
  name: rotate
  params:
    - {name: matrix, type: "int[][]"}
  returns: void
  answer: matrix
overflow: error
random_inputs: 1000
random_scale: 3
random_length: 6
constraints:
  matrix: {length: [1, 20], inner_length: [1, 20], rectangular: true, min: -1000, max: 1000}

hints:
  - >-
    Turn a 3 × 3 matrix on paper. Where does the first row go? Where does the cell at (row, column)
    go?
  - >-
    It goes to (column, n − 1 − row). A reflection only swaps pairs of cells, so it is easy in
    place. Can two of them make this move?
  - Swap each cell above the main diagonal with its mirror image below. Then reverse every row.

edge_cases:
  - A matrix of one cell stays as it is.
  - With an odd n, the centre does not move, but the rest of the middle row does.
  - Swapping every cell with its mirror image swaps each pair twice, which undoes it.
  - Assigning a new matrix to the parameter leaves the caller's as it was.

questions:
  - question: What is the best complexity?
    answer: O(n²) time, since nearly every cell moves, and O(1) space.
  - question: Why do two reflections make a turn?
    answer: >-
      The first takes (row, column) to (column, row). The second takes that to (column, n − 1 −
      row), which is where the turn puts it.
  - question: Is `matrix[:] = zip(*matrix[::-1])` in place?
    answer: No. It builds all the new rows before it stores them, which takes O(n²) space.

follow_ups:
  - question: How would you turn it anticlockwise, or by half a turn?
    answer: >-
      For anticlockwise, transpose and then reverse the order of the rows. For half a turn, reverse
      the order of the rows, and each row too.
  - question: Can you move each cell only once?
    answer: >-
      Yes. Four cells, one on each side of a ring, take each other's places. Save one and shift the
      other three, for each such group in each ring.
  - question: What if the matrix is not square?
    answer: >-
      The result has another shape, so the same rows cannot hold it. Fill a new matrix by the same
      rule.

variables:
  n: the length of a side

expected_time: O(n²)

approaches:
  - id: from_a_copy
    idea: Copy the matrix, and write each cell of the copy to its new place.
    steps:
      - Copy every row.
      - Write the copy's cell (row, column) to (column, n − 1 − row) in the matrix.
    time: O(n²)
    space: O(n²)
    why: Each cell is copied, and then written once.
    time_why: Two passes over the n² cells.
    space_why: The copy.
    notes: >-
      It uses a second matrix, which the statement forbids. It is a good way to find the rule for
      the indices.
  - id: two_reflections
    idea: Reflect in the main diagonal, and then from left to right.
    steps:
      - Swap (row, column) with (column, row), for the cells above the diagonal only.
      - Reverse each row.
    time: O(n²)
    space: O(1)
    why: Each cell is in at most two swaps.
    time_why: Each reflection makes about n²/2 swaps.
    space_why: A swap holds one cell at a time.
