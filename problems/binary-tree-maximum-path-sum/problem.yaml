schema: 1
title: Binary Tree Maximum Path Sum
difficulty: hard
tags: [tree, recursion, dynamic programming]
pattern: postorder traversal
leetcode: 124
topic: trees
lists: [blind75, neetcode150]
order: 14
importance: 3
prerequisites: [diameter-of-binary-tree, maximum-depth-of-binary-tree]

signature:
  name: maxPathSum
  params:
    - {name: root, type: TreeNode}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  root: {length: [1, 30000], min: -1000, max: 1000}

hints:
  - >-
    Every path has one highest node, and goes straight down from it on one side, on both, or on
    neither. What would you like to know about each child?
  - >-
    You need the best sum of a path that starts at the child and only goes down. If that is
    negative, you are better off without it.
  - >-
    Let each call return its node's value plus the better of its two sides, where a side counts for
    at least 0. Before returning, compare the value plus both sides with the best sum so far.

edge_cases:
  - If every value is negative, the answer is the largest of them, and not 0.
  - A path may stop short of a leaf.
  - A negative node may be worth crossing.
  - >-
    A path cannot fork: it uses at most two of a node's three edges.

questions:
  - question: What is the best complexity?
    answer: O(n) time, with one visit to each node, and O(h) space for the recursion.
  - question: Why is only one side returned, when both are added for the answer?
    answer: >-
      The parent joins on to whatever is returned. A path that already uses both children has no end
      at this node, so going on to the parent would make a fork.
  - question: If negative sums become 0, how can the answer be negative?
    answer: >-
      Only a side may be left out. The node's own value is always counted, so every candidate is a
      real path. Just do not start the best sum at 0.

follow_ups:
  - question: How would you return the path itself?
    answer: >-
      Remember the node at which the best path bends, and for each node which child its best way
      down takes, if any. Then follow those choices down each side that was counted.
  - question: What if the path must run from one leaf to another?
    answer: >-
      A side can no longer be dropped for being negative. Note a candidate only at a node with two
      children, and at a node with one, return the way through that child.
  - question: What is this problem on a tree that is one branch?
    answer: >-
      It is Maximum Subarray, and the recursion is Kadane's algorithm: extend the best run so far,
      unless its sum is negative.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: search_from_each
    idea: >-
      Try each node as the top of the path, and search afresh for the best way down on each side.
    steps:
      - Find the best sum straight down from each child, or 0 if none is positive.
      - Add both to the node's value.
      - Do the same in both subtrees, and keep the largest.
    time: O(n·h)
    space: O(h)
    too_slow: true
    why: A node is searched again for each of its ancestors.
    time_why: A node has fewer than h ancestors. On one long branch that makes O(n²).
    space_why: The two recursions together go no deeper than the tree.
  - id: one_pass
    idea: Return the best way straight down, and note the best bent path on the side.
    steps:
      - >-
        Get the gain of each child: its best sum straight down, or 0 if that is negative.
      - >-
        The value plus both gains is the best path with its top here. Keep it if it is the best so
        far.
      - Give the parent the value plus the larger gain, or 0 if that is negative.
    time: O(n)
    space: O(h)
    why: Each gain is worked out once.
    time_why: One call for each node, with constant work in it.
    space_why: The calls go as deep as the tree is high.
