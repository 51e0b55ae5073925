schema: 1
title: Detect Squares
difficulty: medium
tags: [counting, design, geometry, hash map]
pattern: count by key
leetcode: 2013
topic: math-and-geometry
lists: [neetcode150]
order: 8
importance: 1

aliases:
  names: [CountSquares]
signature:
  class: DetectSquares
  methods:
    - name: add
      params:
        - {name: point, type: "int[]"}
      returns: void
    - name: count
      params:
        - {name: point, type: "int[]"}
      returns: int
overflow: error
random_inputs: 1000
random_scale: 8
constraints:
  calls: {length: [2, 3001]}
  point: {length: [2, 2], min: 0, max: 1000}

hints:
  - You are given one corner. How many more must you choose before the others are fixed?
  - >-
    The opposite corner fixes the square. A corner straight above or below fixes the side, and
    leaves two squares. Either way, the rest is looking up how often a point was added.
  - >-
    Keep a count of each y for each x. For every other point in the query's column, take their
    distance as the side. Look that far to the left and to the right, and multiply the counts of the
    three corners.

edge_cases:
  - >-
    The query point may have been added itself. That makes no square of side 0, and does not
    multiply the answer.
  - Copies of a corner multiply the number of ways.
  - A square may lie in any of the four directions from the query.
  - A corner that you look for may be off the grid, below 0 or past 1000.

questions:
  - question: What is the best complexity?
    answer: >-
      O(1) to add, and O(c) to count, where c is the number of different points in the query's
      column. The space is O(n).
  - question: Why are the three counts multiplied?
    answer: Any copy of one corner goes with any copy of the second and any of the third.
  - question: Why does Python say that the dictionary changed size?
    answer: >-
      Reading a missing key of a `defaultdict` adds it, which is not allowed while you loop over it.
      Use `get`, or a `Counter`.

follow_ups:
  - question: How would you count tilted squares too?
    answer: >-
      Take each stored point as the next corner clockwise. Turning that side by a right angle gives
      the other two corners to look up, so a query is O(n).
  - question: How would you count rectangles?
    answer: >-
      Take every point that differs from the query in both x and y as the opposite corner, and
      multiply the same three counts.
  - question: How would you remove a point?
    answer: Lower its count, and delete the entry at 0, so that queries no longer visit it.

variables:
  n: the number of calls
  c: the most different points in one column

expected_time: O(n)

approaches:
  - id: opposite_corner
    idea: Try every stored point as the corner opposite the query.
    steps:
      - Count how often each point is added.
      - A point can be opposite if it is as far from the query in x as in y, and that is not 0.
      - Multiply its count by those of the two other corners, and add up the products.
    time: O(n)
    space: O(n)
    why: A query looks at every different point.
    time_why: Each point costs at most two look-ups. Adding is O(1).
    space_why: One count for each different point.
  - id: same_column
    idea: Group the points by x, and try only those in the query's column.
    steps:
      - For each x, count how often each y is added.
      - Each other point in the query's column gives the length of a side.
      - Look in the columns that far to the left and to the right, at the same two heights.
      - Multiply the counts of the three corners, and add up the products.
    time: O(c)
    space: O(n)
    why: A query looks only at its own column.
    time_why: Each point of the column costs a few look-ups. Adding is O(1).
    space_why: One count for each different point.
