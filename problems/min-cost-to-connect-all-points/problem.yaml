schema: 1
title: Min Cost to Connect All Points
difficulty: medium
tags: [graph, minimum spanning tree, union-find]
pattern: minimum spanning tree
leetcode: 1584
topic: advanced-graphs
lists: [neetcode150]
order: 2
importance: 2
prerequisites: [network-delay-time]

signature:
  name: minCostConnectPoints
  params:
    - {name: points, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 7
constraints:
  points: {length: [1, 1000], inner_length: [2, 2], min: -1000000, max: 1000000, distinct: true}

hints:
  - >-
    The cheapest network has no cycle, since one of its links could go. What is such a network
    called?
  - >-
    Suppose that some of the points are joined already. The cheapest link from any of them to a
    point outside is always safe to add.
  - >-
    For each point outside, keep the cost of its cheapest link to the tree. Add the point whose cost
    is least, and lower the others' costs by their distances to it. Repeat until none is left.

edge_cases:
  - One point needs no link, and costs 0.
  - Linking each point to its nearest may leave separate clusters.
  - The best network may branch, so it is not always one path.
  - A single link can cost 4,000,000, so "infinity" must be more than that.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n²) time and O(n) space, with Prim's algorithm and no heap. A sweep that uses the geometry
      reaches O(n log n), but is not expected.
  - question: Does Prim's algorithm not need a heap?
    answer: >-
      A heap pays when edges are few. Here every two points have one, so each round updates all the
      costs anyway, and can find the least as it goes.
  - question: Why is the cheapest link out of the tree safe?
    answer: >-
      Add it to a best network that lacks it. That makes a cycle, which leaves the tree by some
      other link too. That link costs no less, so it can go instead.

follow_ups:
  - question: How would you return the links themselves?
    answer: >-
      With each outside point's cost, keep the point of the tree that gave it. That pair is the link
      when the point is added.
  - question: What if the points had only to be joined into k groups?
    answer: >-
      Leave out the k - 1 dearest links of the tree. Kruskal's algorithm does that by stopping
      early.
  - question: What if some points were linked already, at no cost?
    answer: In Kruskal's algorithm, join those groups before looking at any other link.

variables:
  n or V: the number of points

expected_time: O(n²)
approaches:
  - id: all_links_each_step
    idea: Grow one tree, and measure every link out of it to find the cheapest.
    steps:
      - Start the tree with any point.
      - Measure the link from each point inside to each point outside.
      - Pay for the cheapest, and move its outer end into the tree.
      - Repeat until no point is outside.
    time: O(n³)
    space: O(n)
    too_slow: true
    why: Every round measures the same links again.
    time_why: There are n - 1 rounds, and each measures up to n²/4 links.
    space_why: Each point is in one of two lists.
  - id: kruskal
    idea: Go through all the links from the cheapest, and keep those that join two groups.
    steps:
      - List the link between every two points, and sort them by cost.
      - Keep the groups in a union-find.
      - Pay for a link if its ends are in different groups, and merge those.
    time: O(n² log n)
    space: O(n²)
    why: About n²/2 links are stored and sorted.
    time_why: The sort takes longest, and the log of n² is 2·log n.
    space_why: The list of all the links.
  - id: prim
    idea: Grow one tree, always by the point that is cheapest to reach.
    steps:
      - Start the tree with any point.
      - >-
        For each point outside, lower its cost to its distance from the newest point, if that is
        less.
      - Add the outside point with the least cost, and pay that cost.
      - Repeat until no point is outside.
    time: O(n²)
    space: O(n)
    why: There are n rounds, each with a pass over the points.
    time_why: Each distance is worked out once, when the first of its two points joins.
    space_why: One cost for each point. No link is stored.
