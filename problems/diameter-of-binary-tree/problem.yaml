schema: 1
title: Diameter of Binary Tree
difficulty: easy
tags: [tree, recursion]
pattern: postorder traversal
leetcode: 543
topic: trees
lists: [neetcode150]
order: 3
importance: 4
prerequisites: [maximum-depth-of-binary-tree]

signature:
  name: diameterOfBinaryTree
  params:
    - {name: root, type: TreeNode}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 24
constraints:
  root: {length: [1, 10000], min: -100, max: 100}

hints:
  - Every path has one highest node. If you knew which, how long could the path be?
  - >-
    From its highest node, the path goes as far down as it can on both sides. Its length is the sum
    of the two subtrees' heights.
  - >-
    Write the usual recursion for the height. Each call has both heights in hand, so compare their
    sum with the best so far before you return 1 plus the larger.

edge_cases:
  - A single node has no edges, so its diameter is 0.
  - The longest path may lie wholly in one subtree.
  - In a tree that is one branch, the path ends at the root and does not bend.

questions:
  - question: What is the best complexity?
    answer: O(n) time, with one visit to each node, and O(h) space for the recursion.
  - question: Why does the function return the height, when I want the diameter?
    answer: >-
      The parent can extend only a path that goes straight down. One that already bends cannot take
      a third branch, so it is noted on the side.
  - question: Why is there no +1 or +2 in `left + right`?
    answer: >-
      A height here counts nodes. Each node on the way down has one edge above it, so the height of
      a subtree is also the number of edges from its parent to its deepest leaf.

follow_ups:
  - question: How would you do it without a shared variable?
    answer: >-
      Return a pair from each call: the subtree's height, and its diameter. The diameter is the
      largest of the left one, the right one, and the sum of the heights.
  - question: What if a node may have any number of children?
    answer: >-
      Keep the two largest heights among the children. Their sum is the longest path that bends
      there.
  - question: What if the tree is given as a list of edges, with no root?
    answer: >-
      Search from any node to find the one farthest from it. That is an end of a longest path, so a
      second search from there gives the diameter.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: measure_each
    idea: At every node, measure both subtrees afresh.
    steps:
      - Find the heights of the two subtrees, and add them.
      - Find the diameter of each subtree in the same way.
      - Return the largest of the three.
    time: O(n·h)
    space: O(h)
    too_slow: true
    why: A node is measured again for each of its ancestors.
    time_why: A node has fewer than h ancestors. On one long branch that makes O(n²).
    space_why: The two recursions together go no deeper than the tree.
  - id: one_pass
    idea: Work out each height once, and note the longest path on the way back up.
    steps:
      - Get the heights of both subtrees.
      - Their sum is the longest path that bends here. Keep it if it is the best so far.
      - Return 1 plus the larger height.
    time: O(n)
    space: O(h)
    why: Each height is worked out once.
    time_why: One call for each node, with constant work in it.
    space_why: The calls go as deep as the tree is high.
