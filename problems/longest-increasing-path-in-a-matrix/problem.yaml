schema: 1
title: Longest Increasing Path in a Matrix
difficulty: hard
tags: [matrix, dynamic programming, graph]
pattern: memoised search
leetcode: 329
topic: 2d-dp
lists: [neetcode150]
order: 7
importance: 3
prerequisites: [number-of-islands, unique-paths]

signature:
  name: longestIncreasingPath
  params:
    - {name: matrix, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 5
constraints:
  matrix: {length: [1, 200], inner_length: [1, 200], rectangular: true, min: 0, max: 2147483647}

hints:
  - Does the longest path that starts at a cell depend on how you got to that cell?
  - >-
    It does not. Values only rise, so a path can never come back to a cell that it has used. Each
    cell has one answer, which can be stored.
  - >-
    The answer for a cell is 1, plus the best answer among its larger neighbours. Work it out by a
    depth-first search with a memo that all starts share, and take the best over all cells.

edge_cases:
  - The path is counted in cells, so the answer is at least 1.
  - An equal neighbour is not a step.
  - The longest path need not start at the smallest value.
  - One path may wind through every cell, so a recursion can be as deep as the matrix is large.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time and space, for m rows and n columns.
  - question: Why is there no visited set?
    answer: >-
      A path rises at every step, so it cannot meet itself. The steps make a graph with no cycle,
      and that is also what makes the memo valid.
  - question: Why can I not fill the table row by row?
    answer: >-
      A cell may depend on a neighbour on any side. The order that works is by value, and the
      recursion finds it for you.

follow_ups:
  - question: How would you do it without recursion?
    answer: >-
      Peel off the cells that have no smaller neighbour left, a layer at a time, and count the
      layers. Or sort the cells by value, and fill the table in that order.
  - question: What if a step to an equal value were allowed, with no cell used twice?
    answer: >-
      There would be cycles, and a cell's answer would depend on the cells already used. That is the
      longest simple path, which is NP-hard even on grids with holes.
  - question: How would you count all the increasing paths?
    answer: >-
      Use the same search. The count for a cell is 1, plus the sum of the counts of its larger
      neighbours.

variables:
  n: the number of columns
  m: the number of rows

expected_time: O(m·n)

approaches:
  - id: peel_layers
    idea: Take away the cells that have no smaller neighbour left, and count the rounds.
    steps:
      - List the larger neighbours of each cell, and count its smaller ones.
      - The first layer is the cells whose count is zero.
      - >-
        Removing a layer lowers the counts of its larger neighbours. Those that reach zero are the
        next layer.
      - The number of layers is the answer.
    time: O(m·n)
    space: O(m·n)
    why: A topological sort, in which each cell is in one layer.
    time_why: Each cell is removed once, and lowers at most four counts.
    space_why: A count and up to four neighbours for each cell.
    notes: This needs no recursion, so it is the safer one where the stack is small.
  - id: memoised
    idea: Search uphill from every cell, and store the longest path that starts at each.
    steps:
      - If a cell's length is known, return it.
      - Otherwise ask each neighbour that is on the board and larger.
      - Store 1 more than the best of those, or 1 if there is none.
      - Return the greatest length over all cells.
    time: O(m·n)
    space: O(m·n)
    why: Each cell is worked out once.
    time_why: A cell looks at four neighbours the first time, and is only read after that.
    space_why: A length for each cell, and calls as deep as the longest path.
