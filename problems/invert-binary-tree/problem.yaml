schema: 1
title: Invert Binary Tree
difficulty: easy
tags: [tree, recursion]
pattern: tree traversal
leetcode: 226
topic: trees
lists: [blind75, neetcode150]
order: 1
importance: 3

signature:
  name: invertTree
  params:
    - {name: root, type: TreeNode}
  returns: TreeNode
overflow: error
random_inputs: 1000
random_scale: 4
constraints:
  root: {length: [0, 100], min: -100, max: 100}

hints:
  - >-
    Hold a drawing of a small tree up to a mirror. What has happened at the root? And at each of its
    children?
  - >-
    The mirror image of a tree has the mirror image of the right subtree on its left, and that of
    the left subtree on its right.
  - >-
    Return null for null. Otherwise invert both subtrees, and assign each to the other side. Compute
    both before you assign either.

edge_cases:
  - The empty tree is its own mirror image.
  - >-
    A node with one child still changes: the child moves to the other side.
  - Swapping the values of two children is not enough, since their subtrees must move too.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time, since every node changes. The recursion takes O(h) space for a tree of height h,
      which is log n if it is balanced and n at worst.
  - question: Does the order of the visits matter?
    answer: >-
      Before the children or after them, or level by level: each swaps every node once. Swapping
      between the two calls does not, because the second call then gets the subtree that is already
      done.
  - question: Why does assigning `left` and then `right` go wrong?
    answer: >-
      The first assignment overwrites the left subtree before the second has read it. Save it first,
      or assign both at once.

follow_ups:
  - question: How would you tell whether a tree is its own mirror image?
    answer: >-
      Compare two subtrees at a time: their roots must be equal, and the left of each must mirror
      the right of the other.
  - question: What if the tree is a million nodes deep?
    answer: >-
      Use a stack or a queue of your own in place of the recursion. Any order of visits will do.
  - question: What does inverting do to a binary search tree?
    answer: >-
      Its values then fall from left to right. It is still a search tree, for the opposite order.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: level_order
    idea: Visit the nodes with a queue, and swap the children of each.
    steps:
      - Start the queue with the root.
      - Take a node, and swap its two children.
      - Add the children to the queue.
    time: O(n)
    space: O(n)
    why: Each node passes through the queue once.
    time_why: One swap for each node.
    space_why: The queue holds a level, and the last may have half of the nodes.
  - id: recursive
    idea: Invert both subtrees, and put each on the other side.
    steps:
      - An empty tree needs nothing.
      - Invert the left and the right subtree.
      - Swap them.
    time: O(n)
    space: O(h)
    why: One call for each node.
    time_why: Each call does one swap.
    space_why: The calls go as deep as the tree is high.
