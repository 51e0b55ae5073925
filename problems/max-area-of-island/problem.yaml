schema: 1
title: Max Area of Island
difficulty: medium
tags: [graph, matrix, depth-first search]
pattern: flood fill
leetcode: 695
topic: graphs
lists: [neetcode150]
order: 3
importance: 3
prerequisites: [number-of-islands]

signature:
  name: maxAreaOfIsland
  params:
    - {name: grid, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 6
constraints:
  grid: {length: [1, 50], inner_length: [1, 50], rectangular: true, min: 0, max: 1}

hints:
  - A search from one cell of an island visits all of it. What could that search report?
  - >-
    The area found from a cell is 1, plus what is found from its four neighbours. What stops a cell
    from being counted twice?
  - >-
    Write a function that returns 0 off the grid or on water. Otherwise it turns the cell into
    water, and returns 1 plus the four calls. Take its largest result over all cells.

edge_cases:
  - With no land the answer is 0.
  - In a 2×2 block, two ways lead to the same cell. It counts once.
  - Water inside an island is no part of its area.
  - The count starts afresh for each island.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time. The search takes up to O(m·n) space, when one island fills the grid.
  - question: A search starts from every cell. Why is that not O(m²·n²)?
    answer: >-
      A search sinks what it counts. A later start on the same island finds water, and returns at
      once.
  - question: Should I unmark a cell on the way back, as in backtracking?
    answer: >-
      No. That is for listing paths, where another path may need the cell. Here it would count the
      cell once for every path to it.

follow_ups:
  - question: You may turn one cell of water into land. How large can an island get?
    answer: >-
      Give each island a number, and note its area. For each cell of water, add 1 to the areas of
      the different islands beside it. That is still O(m·n).
  - question: How would you measure an island's coastline?
    answer: >-
      Return 1 for each step into water or off the grid, and 0 for a step onto visited land. Visited
      land then needs a mark of its own.

variables:
  n or cols: the number of columns
  m or rows: the number of rows

expected_time: O(m·n)
approaches:
  - id: shrinking_set
    idea: Put all the land in a set, and take it out an island at a time.
    steps:
      - Take any cell out of the set, and start an island with it.
      - For each cell of the island, move its neighbours from the set to the island.
      - Note the island's size, and repeat until the set is empty.
    time: O(m·n)
    space: O(m·n)
    why: Each cell leaves the set once.
    time_why: A cell of land costs four look-ups.
    space_why: The set holds all the land.
    notes: It leaves the grid as it was, and needs neither recursion nor bounds checks.
  - id: depth_first
    idea: Let a recursive search return the number of cells that it sank.
    steps:
      - Off the grid or on water, the area is 0.
      - Otherwise turn the cell into water, so that it counts only once.
      - Return 1 plus the areas found from the four neighbours.
      - Start from every cell, and keep the largest result.
    time: O(m·n)
    space: O(m·n)
    why: Each cell is counted once, by the call that sinks it.
    time_why: There is one call for each start, and four more for each cell of land.
    space_why: The calls can go as deep as the island is large.
