schema: 1
title: Kth Smallest Element in a BST
difficulty: medium
tags: [tree, binary search tree, stack]
pattern: inorder traversal
leetcode: 230
topic: trees
lists: [blind75, neetcode150]
order: 12
importance: 3
prerequisites: [validate-binary-search-tree]

signature:
  name: kthSmallest
  params:
    - {name: root, type: TreeNode}
    - {name: k, type: int}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 16
constraints:
  root: {length: [1, 10000], min: 0, max: 10000, distinct: true, sorted: true}
  k: {min: 1, max: 10000}

hints:
  - Where is the smallest value of a search tree? Where is the next?
  - >-
    Left subtree, node, right subtree: that order gives the values from the smallest up. You need
    only the first k.
  - >-
    Go left as far as you can, and push each node on a stack. Pop one and count it. If it is not the
    kth, do the same from its right child.

edge_cases:
  - >-
    `k` may be 1, or the number of nodes.
  - The answer may be 0, so 0 cannot also mean that nothing was found.
  - >-
    The smallest node need not be a leaf: it may have a right subtree.

questions:
  - question: What is the best complexity?
    answer: >-
      O(h + k) time: down to the smallest value, and then k steps along. The stack takes O(h) space.
      To do better, the nodes must store more.
  - question: One step can go a long way down. Why is it not O(k·h)?
    answer: >-
      Each node is pushed at most once. When the walk stops, k nodes have been popped and at most h
      are still on the stack, so there were at most h + k pushes.
  - question: Why does my recursion lose count?
    answer: >-
      A number that is passed as an argument is a copy, so the caller never sees what the left
      subtree took from it. Share one counter, or return what is left of it.

follow_ups:
  - question: The tree changes often, and there are many queries. What would you do?
    answer: >-
      Store each subtree's size in its root. If the left subtree has k nodes or more, go left. If it
      has k - 1, this is the node. Otherwise go right, and lower k by the left subtree's size plus
      1. Queries and updates are then O(h).
  - question: How would you find the kth largest?
    answer: >-
      Mirror the walk: the right subtree, the node, and then the left.
  - question: Can it be done in O(1) space?
    answer: >-
      Yes, by Morris traversal. Before going left, point the empty right link of the node's
      predecessor back at it, and remove that link on the second visit. Finish the walk, or some
      links stay behind.

variables:
  n: the number of nodes
  h: the height of the tree
  k: the rank that is asked for

expected_time: O(n)
approaches:
  - id: list_all
    idea: List every value in order, and pick one.
    steps:
      - List the left subtree, then the node, then the right subtree.
      - Return the value at index k - 1.
    time: O(n)
    space: O(n)
    why: It reads the whole tree, whatever k is.
    time_why: One call for each node. The list needs no sorting.
    space_why: The list holds every value.
  - id: stop_early
    idea: Walk in order with a stack, and stop at the kth node.
    steps:
      - Go left as far as you can, and push each node.
      - Pop a node. It is the next smallest, so count it.
      - If it is the kth, return its value. Otherwise go on from its right child.
    time: O(h + k)
    space: O(h)
    why: Down to the smallest, and then k steps.
    time_why: Every node that is pushed is among the k popped, or among the h or fewer that remain.
    space_why: The stack holds nodes of one path from the root.
