schema: 1
title: Rotting Oranges
difficulty: medium
tags: [graph, matrix, breadth-first search]
pattern: search from many starts
leetcode: 994
topic: graphs
lists: [neetcode150]
order: 6
importance: 4
prerequisites: [number-of-islands, binary-tree-level-order-traversal]

signature:
  name: orangesRotting
  params:
    - {name: grid, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 2
random_length: 5
constraints:
  grid: {length: [1, 10], inner_length: [1, 10], rectangular: true, min: 0, max: 2}

hints:
  - Of all the rotten oranges, which ones can still spoil something in the coming minute?
  - >-
    Only those that have just turned. That is a breadth-first search, in which every rotten orange
    is a start and each level is a minute.
  - >-
    List the rotten oranges, and count the fresh ones. While some are fresh and the list is not
    empty, let a minute pass, and replace the list by the oranges that it spoils. Any that are fresh
    at the end mean -1.

edge_cases:
  - With no fresh orange the answer is 0, even if none is rotten.
  - A fresh orange may be cut off by empty cells.
  - Several rotten oranges spread at the same time.
  - An orange that turns in this minute spoils nothing until the next.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time and space, with one breadth-first search from all the rotten oranges.
  - question: Why is my answer one too large?
    answer: >-
      The last oranges to turn are still in the queue, and get a round of their own in which nothing
      happens. Stop as soon as none is fresh.
  - question: Why not a depth-first search?
    answer: >-
      It may first come to an orange by a long way round, and would have to correct the time later.
      A breadth-first search comes to each at its earliest minute.

follow_ups:
  - question: What if each orange took its own number of minutes to turn?
    answer: >-
      The steps would no longer cost the same, so use Dijkstra's algorithm, with all the rotten
      oranges in the heap at time 0.
  - question: Can you do without the queue?
    answer: >-
      Write the minute into the grid, as 3, 4 and so on, and scan for the latest number in each
      round. That takes O(1) space, but O(m²·n²) time.

variables:
  n or cols: the number of columns
  m or rows: the number of rows

expected_time: O(m·n)
approaches:
  - id: scan_each_minute
    idea: Act out each minute on the whole grid.
    steps:
      - List the fresh oranges that have a rotten neighbour.
      - Only then turn them, all together, and count a minute.
      - When the list is empty, return the minutes, or -1 if an orange is still fresh.
    time: O(m²·n²)
    space: O(m·n)
    slower: true
    why: Every minute costs a scan of the grid.
    time_why: Along a winding line the rot takes about m·n/2 minutes, and each scans m·n cells.
    space_why: The oranges that turn in one minute.
  - id: breadth_first
    idea: Keep only the oranges that have just turned, and spread from those.
    steps:
      - List the rotten oranges, and count the fresh ones.
      - Turn the fresh neighbours of all on the list. They are the next list.
      - Count a minute, and repeat while some are fresh and the list is not empty.
      - Return the minutes, or -1 if some are still fresh.
    time: O(m·n)
    space: O(m·n)
    why: Each orange is on the list for one minute only.
    time_why: One scan, and then four neighbours for each orange.
    space_why: The list may begin with every cell.
