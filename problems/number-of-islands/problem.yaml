schema: 1
title: Number of Islands
difficulty: medium
tags: [graph, matrix, breadth-first search]
pattern: flood fill
leetcode: 200
topic: graphs
lists: [blind75, neetcode150]
order: 1
importance: 5

signature:
  name: numIslands
  params:
    - {name: grid, type: "char[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 6
constraints:
  grid: {length: [1, 300], inner_length: [1, 300], rectangular: true, alphabet: "01"}

hints:
  - You stand on one cell of land. How would you find all the rest of its island?
  - Read the grid cell by cell. Land that no earlier search has reached belongs to a new island.
  - >-
    At each such cell, add one to the count, and search outwards from it in four directions. Turn
    each cell that you reach into water, so that the island is never counted again.

edge_cases:
  - The cells are the characters "1" and "0". In Python, "0" is true.
  - Cells that meet only at a corner are not joined.
  - An island shaped like a U makes the search go up, or left.
  - One island may fill the grid, and take a recursion 90,000 calls deep.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time, since any one cell can change the count. A search takes up to O(m·n) space.
  - question: Why does my breadth-first search run out of time on a grid full of land?
    answer: >-
      It probably marks a cell when it leaves the queue. Until then other neighbours queue it again,
      and each copy queues copies of the next. Mark it as it goes in.
  - question: May I overwrite the grid?
    answer: >-
      Here, yes. In an interview, ask first. If the caller still needs it, keep a second grid of
      flags, which takes the same time.

follow_ups:
  - question: Land is added a cell at a time, and you must give the count after each. What changes?
    answer: >-
      Use union-find. A new cell adds one to the count, and each union with a different neighbouring
      island takes one away.
  - question: The map is too large for memory, and arrives a row at a time. How would you count?
    answer: >-
      Keep island labels for the previous row only, and merge labels that the new row joins. An
      island is finished when its label does not reach the new row. That takes O(n) space.
  - question: How would you count the different shapes of island?
    answer: Note each island's cells as offsets from its first cell, and put those lists in a set.

variables:
  n or cols: the number of columns
  m or rows: the number of rows

expected_time: O(m·n)
approaches:
  - id: depth_first
    idea: Count an island at its first cell, and sink the rest of it by recursion.
    steps:
      - Read the grid, and add one to the count at each cell that is still land.
      - Turn that cell into water, and do the same to its four neighbours.
      - Turn back at water, and at the edge of the grid.
    time: O(m·n)
    space: O(m·n)
    why: Each cell is sunk once.
    time_why: A cell is looked at by the scan, and from at most four neighbours.
    space_why: The calls can wind through every cell before the first one returns.
    notes: This is the shortest to write, but a large island overflows an ordinary call stack.
  - id: breadth_first
    idea: Count an island at its first cell, and sink the rest of it with a queue.
    steps:
      - Read the grid, and add one to the count at each cell that is still land.
      - Turn that cell into water, and queue it.
      - Take a cell from the queue. Sink and queue each neighbour that is land.
      - When the queue is empty the island is gone, and the scan goes on.
    time: O(m·n)
    space: O(m·n)
    why: Each cell is queued once, and nothing recurses.
    time_why: A cell is sunk as it is queued, so it cannot be queued again.
    space_why: >-
      The queue holds the search's front. That is short on open land, but long on an island of many
      branches.
