schema: 1
title: Network Delay Time
difficulty: medium
tags: [graph, shortest path, heap]
pattern: shortest path
leetcode: 743
topic: advanced-graphs
lists: [neetcode150]
order: 3
importance: 4
prerequisites: [rotting-oranges, kth-largest-element-in-an-array]

signature:
  name: networkDelayTime
  params:
    - {name: times, type: "int[][]"}
    - {name: n, type: int}
    - {name: k, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 7
constraints:
  times: {length: [1, 6000], inner_length: [3, 3], min: 0, max: 100, distinct: true}
  n: {min: 1, max: 100}
  k: {min: 1, max: n}

hints:
  - >-
    When does one particular node first hear the signal? How does the answer follow from those
    times?
  - >-
    You want the longest of the shortest paths from k. The fewest links need not be the quickest, so
    a plain queue will not do. Which arrival can you be sure of next?
  - >-
    Keep (time, node) in a min-heap. Pop the earliest, and skip it if that node has heard already.
    Otherwise its time is final, and you push an arrival for each of its links.

edge_cases:
  - The nodes are numbered from 1.
  - A link works in one direction only.
  - A delay may be 0, and so may the answer.
  - A node that is in no link is never reached.

questions:
  - question: What is the best complexity?
    answer: >-
      O(m log m) time with Dijkstra's algorithm and a heap, for m links. That is also O(m log n),
      since m is below n². On a dense graph, a scan in place of the heap gives O(n²).
  - question: Why is a node's time final when it is popped, and not when it is pushed?
    answer: >-
      After a push, a detour through nodes that are still waiting may beat it. At the pop, all that
      is waiting is at least as late, and no delay is negative.
  - question: Why not add up the delays of the links that were used?
    answer: >-
      The signal travels along all the links at once. The network has heard when its last node has.

follow_ups:
  - question: What if a delay could be negative?
    answer: >-
      A popped time would no longer be final. Use Bellman-Ford. If an nth round still lowers a time,
      a negative cycle can be reached.
  - question: Which node would be the best one to start from?
    answer: >-
      Find the times between all pairs, with Floyd-Warshall in O(n³) or with Dijkstra from each
      node. Take the start whose latest time is least.
  - question: What if every delay were 0 or 1?
    answer: >-
      Replace the heap by a deque. Push to the front after a delay of 0, and to the back after 1.
      That takes O(n + m).

variables:
  n or V: the number of nodes
  m or E: the number of links

expected_time: O(n + m log m)
approaches:
  - id: bellman_ford
    idea: Keep trying every link, to see whether it gives an earlier time.
    steps:
      - Give node k the time 0, and all others infinity.
      - For each link, lower the time of its end to that of its start plus the delay.
      - Do that n - 1 times, since no shortest path has more links.
      - Return the latest time, or -1 if one is still infinite.
    time: O(n·m)
    space: O(n)
    slower: true
    why: There are n - 1 rounds over all the links.
    time_why: A round is only sure to carry the signal one link further.
    space_why: One time for each node.
  - id: dijkstra
    idea: Follow the signal in order of time, with a heap of arrivals.
    steps:
      - List the links that leave each node, and push (0, k).
      - Pop the earliest arrival, and skip it if that node has heard already.
      - Otherwise note the time, and push an arrival for each link from that node.
      - Return the last time noted, or -1 if fewer than n nodes have heard.
    time: O(n + m log m)
    space: O(n + m)
    why: Each link puts at most one arrival on the heap.
    time_why: A node's links are read once, and each costs a push and a pop.
    space_why: The lists of links, and a heap of up to m arrivals.
