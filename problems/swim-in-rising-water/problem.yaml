schema: 1
title: Swim in Rising Water
difficulty: hard
tags: [graph, matrix, heap, binary search]
pattern: shortest path
leetcode: 778
topic: advanced-graphs
lists: [neetcode150]
order: 4
importance: 2
prerequisites: [network-delay-time]

signature:
  name: swimInWater
  params:
    - {name: grid, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 4
constraints:
  grid: {length: [1, 50], inner_length: [1, 50], rectangular: true, min: 0, max: 2499}

hints:
  - Swimming takes no time. So what decides how long you must wait to use one particular route?
  - >-
    Only its highest cell. Think of the pool that you can reach so far. Which cell on its rim goes
    under next?
  - >-
    Keep the rim in a min-heap by height. Pop the lowest cell, raise the water to it if need be, and
    push its unseen neighbours. The level when the goal is popped is the answer.

edge_cases:
  - The start and the goal must be under water too.
  - A grid of one cell has the answer 0.
  - The best route may go up or left, so a table filled from the top left is not enough.
  - The water never falls, though the route may go down again.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n² log n) time and O(n²) space is what is expected. Since the heights are 0 to n² - 1, they
      can also be put in order without sorting, and union-find then takes nearly O(n²).
  - question: Why may I mark a cell when it is pushed, which Dijkstra's algorithm forbids?
    answer: >-
      Its key is its own height, from whichever side you come. So a second push could never be
      better than the first.
  - question: Why does the greedy choice give the least time?
    answer: >-
      Every route to the goal crosses the rim. So the water has to reach at least the rim's lowest
      cell, and raising it that far loses nothing.

follow_ups:
  - question: How would you solve it with union-find?
    answer: >-
      Flood the cells in order of height, and join each to its flooded neighbours. Stop when the two
      corners are in one group.
  - question: What if a route cost as much as its largest step between neighbouring heights?
    answer: >-
      Push a cell with the size of the step to it. That depends on the side that you come from, so
      mark a cell only when it is popped.
  - question: What if there were many pairs of start and goal?
    answer: >-
      Build a minimum spanning tree, in which an edge weighs as much as its higher cell. The answer
      for a pair is the highest cell on the tree's path between them.

variables:
  n: the length of a side of the grid

expected_time: O(n² log n)
approaches:
  - id: flood_at_each_level
    idea: Raise the water one level at a time, and try a flood fill at each.
    steps:
      - Begin at the height of the start or of the goal, whichever is higher.
      - Search from the start through the cells that are no higher than the level.
      - If that reaches the goal, return the level. Otherwise add one, and search afresh.
    time: O(n⁴)
    space: O(n²)
    slower: true
    why: Every level pays for a search of its own.
    time_why: There are up to n² levels, and each search may cover the n² cells.
    space_why: One search may mark every cell.
  - id: binary_search
    idea: Search for the least level at which a flood fill gets through.
    steps:
      - For a given level, search from the start through the cells that are no higher.
      - If that reaches the goal, so does any higher level.
      - Halve the range of levels, from the start's height to n² - 1, until one is left.
    time: O(n² log n)
    space: O(n²)
    why: There are about 2·log n searches of the grid.
    time_why: Halving n² levels takes log n² steps, and each search visits up to n² cells.
    space_why: The marks and the stack of one search.
  - id: lowest_first
    idea: Grow the pool that you can reach, always by the lowest cell on its rim.
    steps:
      - Put the start in a min-heap that is ordered by height.
      - Pop the lowest cell, and raise the level to its height if that is higher.
      - If it is the goal, return the level.
      - Otherwise mark and push its unseen neighbours.
    time: O(n² log n)
    space: O(n²)
    why: Each cell passes through the heap once.
    time_why: There are up to n² pushes and pops, on a heap of at most n² cells.
    space_why: The marks and the heap.
