schema: 1
title: Number of Connected Components in an Undirected Graph
difficulty: medium
tags: [graph, depth-first search, union-find]
pattern: connected components
leetcode: 323
topic: graphs
lists: [blind75, neetcode150]
order: 11
importance: 3
prerequisites: [number-of-islands]

signature:
  name: countComponents
  params:
    - {name: n, type: int}
    - {name: edges, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  n: {min: 1, max: 2000}
  edges: {length: [1, 5000], inner_length: [2, 2], min: 0, max: 1999, distinct: true}

hints:
  - >-
    A search from one node reaches its whole component, and nothing else. How many searches does it
    take to reach every node?
  - >-
    A list of edges is slow to search. First give each node a list of its neighbours, with every
    edge entered at both ends.
  - >-
    Go through the nodes with one set of marks. At each unmarked node, add one to the count, and
    mark all that it can reach.

edge_cases:
  - A node that is in no edge is a component by itself.
  - An edge [a, b] also leads from b to a.
  - An edge that closes a cycle joins nothing new, so the answer is not n minus the edges.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n + m) time, for n nodes and m edges. Union-find is as fast in practice, and takes O(n)
      space in place of O(n + m).
  - question: Should I search, or use union-find?
    answer: >-
      Either is welcome. A search is the plainer when the whole graph is given. Union-find is the
      better when edges keep arriving, or are too many to store.
  - question: Why does counting the different values in my parent array give too many?
    answer: >-
      A node's parent need not be its root, even with shortened paths. Count the nodes that are
      their own parent, or the unions that succeeded.

follow_ups:
  - question: What is the fewest edges that you must add to connect the graph?
    answer: One fewer than there are components, since a new edge merges at most two.
  - question: Edges are removed in a known order, and you must give the count after each. How?
    answer: >-
      Union-find cannot split, so run time backwards. Start with the edges that survive, and put the
      others back from last to first.
  - question: How many pairs of nodes have no path between them?
    answer: >-
      Have each search return its size. Multiply each size by the number of nodes in earlier
      components, and add those up.

variables:
  n or V: the number of nodes
  m or E: the number of edges

expected_time: O(n + m)
approaches:
  - id: relabel
    idea: Label each node with its component, and rewrite the labels when an edge joins two.
    steps:
      - Give each node a label of its own.
      - >-
        For an edge whose ends have different labels, go through all the nodes, and change the one
        label into the other.
      - Count the labels that are left.
    time: O(n² + m)
    space: O(n)
    slower: true
    why: Each join reads the labels of all the nodes.
    time_why: At most n - 1 of the m edges join two components, and each of those costs O(n).
    space_why: One label for each node.
  - id: union_find
    idea: Begin with n components, and take one away for each edge that joins two.
    steps:
      - Make each node its own root.
      - For each edge, find the roots of both ends, shortening the paths on the way.
      - If they differ, hang one under the other, and lower the count.
    time: O(n + m log n)
    space: O(n)
    why: Each edge costs two climbs, and no edge is stored.
    time_why: >-
      With shortened paths, a climb takes O(log n) on average. Union by size as well would make it
      nearly constant.
    space_why: One parent for each node.
  - id: depth_first
    idea: Count how many searches it takes to reach every node.
    steps:
      - List the neighbours of each node, entering every edge at both ends.
      - At a node that is not yet marked, add one to the count.
      - Mark all that it reaches, with a stack of the nodes still to be opened.
    time: O(n + m)
    space: O(n + m)
    why: All the searches together visit each node once.
    time_why: A node is pushed once, and an edge is read once from each end.
    space_why: The lists of neighbours, the marks and the stack.
