schema: 1
title: Same Tree
difficulty: easy
tags: [tree, recursion]
pattern: tree traversal
leetcode: 100
topic: trees
lists: [blind75, neetcode150]
order: 5
importance: 2

signature:
  name: isSameTree
  params:
    - {name: p, type: TreeNode}
    - {name: q, type: TreeNode}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 8
constraints:
  p: {length: [0, 100], min: -10000, max: 10000}
  q: {length: [0, 100], min: -10000, max: 10000}

hints:
  - >-
    Put a finger on each root, and always move both fingers in the same way. What would show you a
    difference?
  - >-
    There are two kinds of difference: one tree has a node where the other has none, or two nodes
    hold different values.
  - >-
    If either is null, they are the same only if both are. Otherwise the values must be equal, the
    two left subtrees the same, and the two right subtrees too.

edge_cases:
  - Two empty trees are the same. An empty tree differs from any other.
  - A left child does not match a right child, even with the same value.
  - One tree may be the other with a leaf added.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time, where n is the size of the smaller tree, since the walk stops at the first
      difference. The recursion takes O(h) space.
  - question: Can I list the values of both trees, and compare the lists?
    answer: >-
      Only if the lists record the shape too. Preorder with a mark for each missing child does.
      Inorder does not, even with the marks.
  - question: Why does `p == q` not work?
    answer: >-
      In most languages it asks whether they are one object. In Rust it does compare whole trees, by
      the very recursion that you are asked to write.

follow_ups:
  - question: What if the two children of any node may be swapped?
    answer: >-
      The values must still be equal. Then accept either pairing: left with left and right with
      right, or left with right and right with left.
  - question: How would you find the equal ones among thousands of trees?
    answer: >-
      Write each as a string, in preorder with marks for null, and group the strings in a hash map.
      Each tree is then walked only once.

variables:
  n: the number of nodes in the smaller tree
  h: the height of the lower tree

expected_time: O(n)
approaches:
  - id: queue_of_pairs
    idea: Keep a queue of pairs of places that must match.
    steps:
      - Start with the pair of roots.
      - Take a pair. Two nulls match. One null, or two different values, ends the search.
      - Add the pair of left children, and the pair of right children.
    time: O(n)
    space: O(n)
    why: Each pair of places is compared once.
    time_why: Only a place that has a node in both trees adds more pairs.
    space_why: The queue holds about a level, which may be half of a tree.
  - id: recursive
    idea: Compare the roots, and then the subtrees on each side.
    steps:
      - If either tree is empty, both must be.
      - The two values must be equal.
      - The left subtrees must be the same, and so must the right.
    time: O(n)
    space: O(h)
    why: One walk over both trees, in step.
    time_why: It goes no further where either tree ends.
    space_why: The calls go no deeper than the lower tree.
