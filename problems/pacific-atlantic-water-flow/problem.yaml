schema: 1
title: Pacific Atlantic Water Flow
difficulty: medium
tags: [graph, matrix, depth-first search]
pattern: search from the goal
leetcode: 417
topic: graphs
lists: [blind75, neetcode150]
order: 4
importance: 3
prerequisites: [number-of-islands]

signature:
  name: pacificAtlantic
  params:
    - {name: heights, type: "int[][]"}
  returns: list<list<int>>
ignore_order: outer
item: cell
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 5
constraints:
  heights: {length: [1, 200], inner_length: [1, 200], rectangular: true, min: 0, max: 100000}

hints:
  - >-
    A search from every cell walks the same slopes again and again. There are many starts, but only
    two goals.
  - Turn the question round. Starting from an ocean, which cells could have sent it water?
  - >-
    Search from all the cells of one shore, stepping only to neighbours that are at least as high.
    Do the same for the other shore, and return the cells that both searches reached.

edge_cases:
  - Water crosses level ground, so a search without marks can go round for ever.
  - The top right and bottom left cells touch both oceans.
  - In a single row or column, every cell touches both.
  - The way to an ocean may begin by leading away from it.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time and space, with one search for each ocean.
  - question: Why does a downhill search with a memo give wrong answers?
    answer: >-
      On level ground two cells depend on each other. One is asked while the other is unfinished,
      and stores a "no" that is not final. An uphill search only ever stores "yes".
  - question: Can the two searches share one grid of marks?
    answer: >-
      Only with a separate bit for each ocean. The cells that you want are just those that both must
      visit.

follow_ups:
  - question: What if water flowed only to a strictly lower cell?
    answer: >-
      The uphill search would step only to higher cells. There would be no cycles, so a downhill
      search with a memo would be right too.
  - question: How would you find each cell's shortest way to the Pacific?
    answer: >-
      Make the uphill search breadth first, with the whole shore queued at the start. A cell's
      distance is the round in which it is reached.

variables:
  n or cols: the number of columns
  m or rows: the number of rows

expected_time: O(m·n)
approaches:
  - id: downhill
    idea: Pour water on each cell, and see which shores it comes to.
    steps:
      - From one cell, search through neighbours that are no higher.
      - Note whether the search touches the top or left, and the bottom or right.
      - Keep the cell if it touches both. Start afresh for the next cell.
    time: O(m²·n²)
    space: O(m·n)
    too_slow: true
    why: Each cell's search may cover the grid.
    time_why: On a level floor, each of m·n searches visits about m·n cells.
    space_why: The marks of one search.
  - id: uphill
    idea: Climb from each ocean, and keep the cells that both climbs reach.
    steps:
      - Mark the cells of one ocean's shore, and put them on a stack.
      - Take a cell. Mark and push each unmarked neighbour that is at least as high.
      - Do the same for the other ocean, with marks of its own.
      - Return the cells that have both marks.
    time: O(m·n)
    space: O(m·n)
    why: Two searches answer for every cell at once.
    time_why: Each search pushes a cell at most once.
    space_why: Two sets of marks, and the stack.
