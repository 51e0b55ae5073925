schema: 1
title: Redundant Connection
difficulty: medium
tags: [graph, union-find]
pattern: union-find
leetcode: 684
topic: graphs
lists: [neetcode150]
order: 10
importance: 3
prerequisites: [number-of-islands]

signature:
  name: findRedundantConnection
  params:
    - {name: edges, type: "int[][]"}
  returns: "int[]"
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  edges: {length: [3, 1000], inner_length: [2, 2], min: 1, max: 1000, distinct: true}

hints:
  - The graph has exactly one cycle. Which edges could you remove, and still have it connected?
  - >-
    Add the edges one at a time, in order. What is true of an edge's two ends just before it
    completes the cycle?
  - >-
    They are already connected. Keep the connected groups in a union-find, and return the first edge
    whose ends have the same root.

edge_cases:
  - The nodes are numbered from 1.
  - The last edge of the list need not be on the cycle.
  - Both ends of an edge may have been seen before, and still be in different groups.
  - The cycle may pass through every node.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·α(n)) time and O(n) space with union-find, where α is at most 4 for any real input.
      Stripping off leaves until only the cycle is left takes exactly O(n).
  - question: I must return the last edge that will do. Why stop at the first that makes a cycle?
    answer: >-
      There is only one cycle, and it is not complete until its last edge arrives. So those are the
      same edge.
  - question: Do I need both union by size and shortened paths?
    answer: >-
      Either alone gives O(log n) a step on average, which is plenty here. With neither, the tree
      can become a chain, and a step costs O(n).

follow_ups:
  - question: How would you list every edge that could be removed?
    answer: Keep removing a node that has only one edge. The edges that are left are the cycle.
  - question: What if there were several extra edges?
    answer: >-
      Do not stop at the first. Every edge whose ends already share a root is dropped, and the rest
      form a tree.
  - question: What if the edges were directed, from parent to child?
    answer: >-
      A node may now have two parents. If one has, leave out its later edge. That is the answer if
      no cycle remains, and otherwise its earlier edge is. If none has, go on as here.

variables:
  n: the number of nodes, and so of edges

expected_time: O(n log n)
approaches:
  - id: search_each_edge
    idea: Before adding an edge, search for a path between its ends.
    steps:
      - Begin with no edges.
      - For each edge, search from one end through the edges added so far.
      - If that reaches the other end, return the edge. Otherwise add it.
    time: O(n²)
    space: O(n)
    slower: true
    why: Each of n edges may search the whole graph.
    time_why: A search visits up to n nodes, and learns nothing from the one before.
    space_why: The lists of neighbours, and the marks of one search.
  - id: union_find
    idea: Keep the nodes in groups, and return the edge that joins a group to itself.
    steps:
      - Make each node the root of a group of its own.
      - For each edge, follow parents to the roots of its two ends, shortening the path on the way.
      - If the roots are the same, return the edge.
      - Otherwise hang the smaller group under the larger.
    time: O(n log n)
    space: O(n)
    why: Each edge costs two short climbs.
    time_why: >-
      A node gets deeper only when its group at least doubles, so no climb is longer than log n.
      Shortening the paths tightens the total to O(n·α(n)), which is linear in practice.
    space_why: A parent and a size for each node.
