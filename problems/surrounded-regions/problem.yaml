schema: 1
title: Surrounded Regions
difficulty: medium
tags: [graph, matrix, depth-first search]
pattern: search from the goal
leetcode: 130
topic: graphs
lists: [neetcode150]
order: 5
importance: 2
prerequisites: [number-of-islands]

signature:
  name: solve
  params:
    - {name: board, type: "char[][]"}
  returns: void
  answer: board
item: row
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 6
constraints:
  board: {length: [1, 200], inner_length: [1, 200], rectangular: true, alphabet: XO}

hints:
  - Which is easier to recognise, a region that is captured or one that is not?
  - >-
    A region is safe exactly if it has a cell on the border. So you know where every safe region can
    be entered.
  - >-
    Search from each "O" on the border, and give all that you reach a third mark. Then, in one pass,
    turn that mark back into "O" and everything else into "X".

edge_cases:
  - With fewer than three rows or columns, every cell is on the border.
  - A cell deep inside is safe if a winding chain of "O" leads out.
  - Touching a safe cell at a corner is no way out.
  - The answer is read from the board that you were given, so a new board does not count.

questions:
  - question: What is the best complexity?
    answer: >-
      O(m·n) time. The marks can live in the board, but the search's stack still takes up to O(m·n)
      space.
  - question: Why not flip cells as I search, and stop when I meet the border?
    answer: >-
      By then you have flipped cells of a safe region. Stopping early also leaves part of it
      unvisited, and that part may later look enclosed. Find the whole region first, and then
      decide.
  - question: My Python builds the right board. Why is it judged unchanged?
    answer: >-
      Assigning to `board` only moves your own name for it. Assign to its cells, or to `board[:]`.

follow_ups:
  - question: How would you solve it with union-find?
    answer: >-
      Add one node for the outside. Join each "O" to its "O" neighbours, and to the outside if it is
      on the border. Capture those that do not end up with the outside.
  - question: How would you count the captured regions?
    answer: Mark the safe cells as before. Then count the islands among the "O" cells that are left.

variables:
  n or cols: the number of columns
  m or rows: the number of rows

expected_time: O(m·n)
approaches:
  - id: search_from_each_cell
    idea: Let every "O" search for a way to the border by itself.
    steps:
      - From one "O", search breadth first through the "O" cells that are joined to it.
      - Stop as soon as the search comes to the border.
      - If it never does, turn that one cell into "X". Start afresh for the next.
    time: O(m²·n²)
    space: O(m·n)
    too_slow: true
    why: A region is searched again from each of its cells.
    time_why: There are up to m·n searches, and each may cover most of the board.
    space_why: One search may mark nearly every cell.
  - id: region_by_region
    idea: Collect each region, and capture it if none of its cells is on the border.
    steps:
      - At each "O" that has not been seen, list its whole region.
      - Note whether a step from any of its cells leaves the board.
      - If none does, turn the listed cells into "X".
    time: O(m·n)
    space: O(m·n)
    why: Each cell is listed in one region.
    time_why: A cell is collected once, and flipped at most once.
    space_why: The set of seen cells, and one region's list.
  - id: from_the_border
    idea: Mark what the border can reach, and capture all the rest.
    steps:
      - Mark each "O" on the border as safe, and put it on a stack.
      - Take a cell, and do the same to each "O" beside it.
      - When the stack is empty, turn safe cells back into "O", and all others into "X".
    time: O(m·n)
    space: O(m·n)
    why: One search and one pass, with the marks kept in the board.
    time_why: A cell is pushed at most once, and rewritten once.
    space_why: The stack may hold a large share of the cells.
