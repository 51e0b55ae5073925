schema: 1
title: Clone Graph
difficulty: medium
tags: [graph, hash map, depth-first search]
pattern: old to new
leetcode: 133
topic: graphs
lists: [blind75, neetcode150]
order: 2
importance: 4
prerequisites: [number-of-islands]

signature:
  name: cloneGraph
  params:
    - {name: node, type: GraphNode, field: adjList}
  returns: GraphNode
  copy_of: node
overflow: error
random_inputs: 1000
random_scale: 4
constraints:
  adjList: {length: [0, 100]}

hints:
  - >-
    Copy a node, then each of its neighbours, then each of theirs. What goes wrong on a graph of
    only two nodes?
  - >-
    When you come to a node for the second time, you need more than to know that it was visited: you
    need the copy that you made of it.
  - >-
    Keep a map from each old node to its copy. On a first visit, make the copy and put it in the map
    before you look at any neighbour. Then fill its list with the copies of the neighbours.

edge_cases:
  - No graph at all (null) differs from one node without neighbours.
  - Every edge is listed at both ends, so even two nodes lead back to each other.
  - A node that several others list must be copied only once.
  - The list of neighbours must be new too, and hold only copies.

questions:
  - question: What is the best complexity?
    answer: O(n + m) time for n nodes and m edges, and O(n) space besides the copy.
  - question: Why must the copy go into the map before its neighbours are copied?
    answer: >-
      The first neighbour lists this node in turn. If the map does not have it yet, it is copied
      again, and so on without end.
  - question: Depth first or breadth first?
    answer: >-
      Either, at the same cost. Depth first is shorter. Breadth first cannot run out of stack on a
      long path.

follow_ups:
  - question: What if values may repeat?
    answer: Nothing changes, as long as the map is keyed by the node itself and not by its value.
  - question: What if the graph is not connected?
    answer: >-
      You must be given every node, or one from each part. Start a search at each that is not in the
      map yet.
  - question: How would you test that a copy is deep?
    answer: >-
      Walk both graphs together, and pair their nodes. The values and the lists must match, no node
      may get two partners, and no node may be in both graphs.

variables:
  n or V: the number of nodes
  m or E: the number of edges

expected_time: O(n + m)
approaches:
  - id: breadth_first
    idea: Copy each node when it is first seen, and its links when it leaves the queue.
    steps:
      - Copy the first node, and put the original in a queue.
      - Take a node. Copy and queue each neighbour that has no copy yet.
      - Add the copy of each neighbour to the list of its own copy.
    time: O(n + m)
    space: O(n)
    why: Each node is queued once, and each edge followed twice.
    time_why: An edge is followed once from each end, with a look-up in the map.
    space_why: The map, and the queue.
  - id: depth_first
    idea: Copy a node, remember the copy, and then copy its neighbours.
    steps:
      - If the node has a copy, return that.
      - Otherwise make one, and put it in the map at once.
      - Fill its list with the copy of each neighbour.
    time: O(n + m)
    space: O(n)
    why: Each node is copied once, and each edge followed twice.
    time_why: A call for a node that has a copy returns at once.
    space_why: The map, and calls as deep as the longest path.
