schema: 1
title: Balanced Binary Tree
difficulty: easy
tags: [tree, recursion]
pattern: postorder traversal
leetcode: 110
topic: trees
lists: [neetcode150]
order: 4
importance: 3
prerequisites: [maximum-depth-of-binary-tree]

signature:
  name: isBalanced
  params:
    - {name: root, type: TreeNode}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 16
constraints:
  root: {length: [0, 5000], min: -10000, max: 10000}

hints:
  - What must you know about its two subtrees to judge one node? Is judging the root enough?
  - >-
    The recursion that finds a height already has both subtrees' heights at every node. It can do
    the judging too.
  - >-
    Return the height of a balanced subtree, and -1 for any other. A node returns -1 if either child
    did, or if the two heights differ by more than 1.

edge_cases:
  - The empty tree is balanced.
  - A missing child is a subtree of height 0, so a branch of three nodes is not balanced.
  - The root's subtrees may be equally high, and each be unbalanced inside.

questions:
  - question: What is the best complexity?
    answer: O(n) time, when each height is worked out only once. The recursion takes O(h) space.
  - question: Can I compare the deepest leaf with the shallowest?
    answer: >-
      No. Differences of 1 add up on the way down, so the leaves of a balanced tree may be two or
      more levels apart. And a single branch has only one leaf.
  - question: Is returning -1 good style?
    answer: >-
      It is safe, since no height is negative, but give it a name. A pair of a height and a flag, or
      an optional height, says the same more openly.

follow_ups:
  - question: How high can a balanced tree of n nodes be?
    answer: >-
      About 1.44 log₂ n. The smallest one of height h is a root over the smallest ones of heights h
      - 1 and h - 2, so the sizes grow as the Fibonacci numbers do.
  - question: How would you keep a search tree balanced while values are added?
    answer: >-
      Store each node's height. After an insertion, walk back up, and rotate where two heights
      differ by 2. That is an AVL tree.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: top_down
    idea: Measure both subtrees of the root, and then check each of them in the same way.
    steps:
      - Find the heights of the two subtrees.
      - If they differ by more than 1, the answer is false.
      - Otherwise both subtrees must be balanced too.
    time: O(n·h)
    space: O(h)
    why: A node is measured again for each of its ancestors.
    time_why: A node has fewer than h ancestors. If the tree is balanced, that makes O(n log n).
    space_why: The two recursions together go no deeper than the tree.
  - id: bottom_up
    idea: Let one recursion give a subtree's height, or say that it is unbalanced.
    steps:
      - An empty tree has height 0.
      - Get both heights. If either side is unbalanced, or they differ by more than 1, pass up -1.
      - Otherwise return 1 plus the larger.
    time: O(n)
    space: O(h)
    why: Each height is worked out once.
    time_why: One call for each node, with constant work in it.
    space_why: The calls go as deep as the tree is high.
