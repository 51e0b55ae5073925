schema: 1
title: Validate Binary Search Tree
difficulty: medium
tags: [tree, binary search tree, depth-first search]
pattern: preorder traversal
leetcode: 98
topic: trees
lists: [blind75, neetcode150]
order: 11
importance: 5
prerequisites: [maximum-depth-of-binary-tree]

signature:
  name: isValidBST
  params:
    - {name: root, type: TreeNode}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 10
constraints:
  root: {length: [1, 10000], min: -2147483648, max: 2147483647}

hints:
  - >-
    In the second example every node is on the proper side of its parent. Which values could stand
    where 50 does?
  - >-
    Each place in the tree allows a range of values. How does that range change as you step to the
    left, or to the right?
  - >-
    Pass down a lower and an upper bound, with none at the root. A node must lie strictly between
    them. Its value becomes the upper bound on its left, and the lower bound on its right.

edge_cases:
  - A node may fit its parent, and break the rule of an ancestor far above.
  - A search tree here has no equal values.
  - A node may hold the least or the greatest `int`, so neither can stand for a missing bound.
  - A bound of 0 is still a bound. In Python and JavaScript, `if low` skips it.

questions:
  - question: What is the best complexity?
    answer: O(n) time, since any node may be the one at fault, and O(h) space.
  - question: What should the bounds start as?
    answer: >-
      Something beyond every `int`: the infinities, the ends of a 64-bit type, or null. Bounds that
      include their ends need `val - 1` and `val + 1`, which can overflow.
  - question: >-
      Can I compare each node with the largest value on its left and the smallest on its right?
    answer: >-
      Yes, but searching both subtrees at every node is O(n²) on a long branch. It is O(n) if each
      call returns the smallest and the largest value of its subtree.

follow_ups:
  - question: Can the inorder check do without the list?
    answer: >-
      Yes. Keep only the value that came last, and stop as soon as one fails to rise. That takes
      O(h) space.
  - question: Two values of a search tree have been swapped. How would you find them?
    answer: >-
      Read the tree in order, and look for falls. One is the larger value of the first fall, and the
      other the smaller value of the last. There may be only one fall.
  - question: How would you find the largest subtree that is a search tree?
    answer: >-
      Work from the leaves up. Each call returns whether its subtree is one, with its size and its
      smallest and largest values.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: check_whole_subtrees
    idea: Follow the definition, and compare each node with every value below it.
    steps:
      - Check that every value in the left subtree is smaller than the node's.
      - Check that every value in the right subtree is larger.
      - Do the same at both children.
    time: O(n·h)
    space: O(h)
    too_slow: true
    why: A node is read again for each of its ancestors.
    time_why: >-
      Each of n nodes is compared with up to h ancestors. On one long branch, that makes O(n²).
    space_why: The recursion is as deep as the tree.
  - id: inorder_list
    idea: List the values from left to right, and see whether they always rise.
    steps:
      - List the left subtree, then the node, then the right subtree.
      - Check that each value is smaller than the next.
    time: O(n)
    space: O(n)
    why: One walk, and one pass over the list.
    time_why: Each value is added once, and compared with its two neighbours.
    space_why: The list holds every value.
  - id: bounds
    idea: Hand each node the range that its ancestors allow.
    steps:
      - The root may hold anything.
      - A node must lie strictly between its two bounds.
      - Its value is the upper bound for its left subtree, and the lower bound for its right.
    time: O(n)
    space: O(h)
    why: Two comparisons for each node.
    time_why: The two tightest bounds stand in for all of the ancestors.
    space_why: The calls go as deep as the tree is high.
