schema: 1
title: Walls and Gates
difficulty: medium
tags: [graph, matrix, breadth-first search]
pattern: search from many starts
leetcode: 286
topic: graphs
lists: [neetcode150]
order: 7
importance: 2
prerequisites: [rotting-oranges]

aliases:
  names: [islandsAndTreasure]
  params: {rooms: grid}
signature:
  name: wallsAndGates
  params:
    - {name: rooms, type: "int[][]"}
  returns: void
  answer: rooms
item: row
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 5
constraints:
  rooms: {length: [1, 250], inner_length: [1, 250], rectangular: true, min: -1, max: 2147483647}

hints:
  - >-
    The way from a room to a gate is as long as the way back. Which end is the better one to search
    from?
  - >-
    With one gate, a breadth-first search fills in every room. How could one search serve all the
    gates?
  - >-
    Queue every gate before you start. Take a cell, and give each neighbour that still holds
    2147483647 that cell's number plus one, and queue it. The first number that a room gets is
    final.

edge_cases:
  - There may be no gate, or no room.
  - A room that is walled off keeps 2147483647. Adding 1 to that overflows.
  - The gate that is nearest as the crow flies may be behind a wall.
  - The first gate in the grid need not be the nearest.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time and space, however many gates there are.
  - question: Why is the first number that a room gets the smallest?
    answer: >-
      The queue holds all the cells at distance 0, then all at distance 1, and so on, whichever gate
      they came from. No nearer cell can come later.
  - question: Why does a depth-first search that lowers distances run out of time?
    answer: >-
      Its answers are right, but it first fills an open floor along one long winding path. It then
      corrects each room many times over.

follow_ups:
  - question: How would you also tell each room which gate is its nearest?
    answer: Label each gate, and let a room copy the label of the cell that reached it.
  - question: A new gate opens. Must you start again?
    answer: >-
      No. Search breadth first from it alone, and enter only the rooms whose distance it lowers.
  - question: Which room has the least total distance to all the gates?
    answer: >-
      That needs the distance to each gate, so the searches cannot be shared. Run one for each gate,
      and add them up.

variables:
  n or cols: the number of columns
  m or rows: the number of rows

expected_time: O(m·n)
approaches:
  - id: gate_by_gate
    idea: Search from each gate in turn, and keep each room's least distance.
    steps:
      - From one gate, search breadth first through all that is not a wall.
      - Lower each room to its distance from this gate, if that is less.
      - Start afresh for the next gate.
    time: O(m²·n²)
    space: O(m·n)
    too_slow: true
    why: Each gate's search covers the grid.
    time_why: There can be on the order of m·n gates, and each search visits m·n cells.
    space_why: The distances of one search.
  - id: all_gates_at_once
    idea: Run one breadth-first search that starts from every gate.
    steps:
      - Queue all the gates.
      - Take a cell, and look at its four neighbours.
      - Give each that is an unfilled room this cell's distance plus one, and queue it.
    time: O(m·n)
    space: O(m·n)
    why: Each room is filled once, from its nearest gate.
    time_why: A filled room is never queued again.
    space_why: The queue may begin with every cell.
