schema: 1
title: Graph Valid Tree
difficulty: medium
tags: [graph, depth-first search, union-find]
pattern: cycle detection
leetcode: 261
topic: graphs
lists: [blind75, neetcode150]
order: 12
importance: 3
prerequisites: [number-of-connected-components-in-an-undirected-graph]

signature:
  name: validTree
  params:
    - {name: n, type: int}
    - {name: edges, type: "int[][]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  n: {min: 1, max: 2000}
  edges: {length: [0, 5000], inner_length: [2, 2], min: 0, max: 1999, distinct: true}

hints:
  - A graph can fail to be a tree in two ways. Draw one of each.
  - >-
    How many edges has a tree of n nodes? If a graph has just that many, can it fail in only one of
    the two ways?
  - >-
    Return false unless there are n - 1 edges. Then search from node 0, and return whether all n
    nodes were reached. No test for a cycle is needed.

edge_cases:
  - One node with no edge is a tree. Two nodes with no edge are not.
  - A cycle and a lone node can have n - 1 edges between them.
  - The edge that you have just come along leads back, and is no cycle.
  - An edge may be written from either end, so [a, b] does not make a the parent.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time and space. A graph with any number of edges but n - 1 is refused without reading
      them.
  - question: Why are n - 1 edges and a connected graph enough?
    answer: >-
      Begin with n separate nodes. An edge either merges two pieces or closes a cycle. Getting down
      to one piece takes n - 1 merges, which leaves no edge for a cycle.
  - question: Why does my search find a cycle in every graph?
    answer: >-
      Each edge is listed at both ends, so a node sees the one that it came from. Pass that parent
      along, and skip it.

follow_ups:
  - question: How would you do it with union-find?
    answer: >-
      Check that there are n - 1 edges, and that each joins two different roots. That needs no lists
      of neighbours.
  - question: How would you test for a forest?
    answer: Count the components. There is no cycle exactly if the edges number n minus that count.
  - question: What if the edges were directed, from parent to child?
    answer: >-
      One node must have no parent, and every other exactly one. A search from that root must then
      reach them all.

variables:
  n or V: the number of nodes
  m or E: the number of edges

expected_time: O(n + m)
approaches:
  - id: look_for_a_cycle
    idea: Test both halves of the definition in one depth-first search.
    steps:
      - Search from node 0, and tell each call which node it came from.
      - Any other neighbour that has been seen closes a cycle.
      - With no cycle, it is a tree if all n nodes were seen.
    time: O(n + m)
    space: O(n + m)
    why: Every edge is listed, and followed at most once each way.
    time_why: Building the lists reads all m edges, and the search enters each node once.
    space_why: The lists of neighbours, and calls up to n deep.
  - id: count_the_edges
    idea: With exactly n - 1 edges, a connected graph has none to spare for a cycle.
    steps:
      - Return false unless there are n - 1 edges.
      - List the neighbours of each node, and search from node 0.
      - Return whether the search reached all n nodes.
    time: O(n)
    space: O(n)
    why: Only a graph with n - 1 edges is searched.
    time_why: Past the first test there are fewer edges than nodes.
    space_why: The lists hold 2·(n - 1) entries in all.
