schema: 1
title: Construct Binary Tree from Preorder and Inorder Traversal
difficulty: medium
tags: [tree, divide and conquer, hash map]
pattern: divide and conquer
leetcode: 105
topic: trees
lists: [blind75, neetcode150]
order: 13
importance: 3
prerequisites: [maximum-depth-of-binary-tree]

signature:
  name: buildTree
  params:
    - {name: preorder, type: "int[]"}
    - {name: inorder, type: "int[]"}
  returns: TreeNode
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 8
constraints:
  preorder: {length: [1, 3000], min: -3000, max: 3000, distinct: true}
  inorder: {length: [1, 3000], min: -3000, max: 3000, distinct: true}

hints:
  - >-
    Which list tells you the root at once? What does the other list tell you, once you know the
    root?
  - >-
    The root cuts `inorder` into the left subtree and the right. In `preorder`, the left subtree
    comes straight after the root, and has just as many values.
  - >-
    Map each value to its index in `inorder`. To build a range of `inorder`, take the next unused
    value of `preorder` as the root, and build the part on its left before the part on its right.

edge_cases:
  - A single value is a leaf.
  - >-
    If the two lists are equal, no node has a left child. If one is the other reversed, none has a
    right child.
  - It need not be a search tree, so comparing values tells you nothing.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time, with a map from each value to its place in `inorder`. The map takes O(n) space.
  - question: What is wrong with slicing the lists for each call?
    answer: >-
      It is right, and short. But searching and copying both take time in proportion to the subtree,
      which adds up to O(n²) on a long branch. Passing indices avoids the copies, and the map avoids
      the search.
  - question: Why must the left subtree be built first?
    answer: >-
      The calls share one place in `preorder`, where the whole left subtree comes before the right.
      Building the left one uses up exactly its values, and leaves the root of the right one next.

follow_ups:
  - question: What if you have postorder in place of preorder?
    answer: Read it from the end, where the root is, and build the right subtree before the left.
  - question: Would preorder and postorder be enough?
    answer: >-
      Not always. They cannot tell on which side an only child is. They are enough if every node has
      two children or none.
  - question: What if values may repeat?
    answer: Then several trees may fit. With [4,4] for both lists, the child may be on either side.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: search_for_the_root
    idea: Take each root from preorder, and scan inorder to find where it divides the subtree.
    steps:
      - An empty range of inorder is an empty tree.
      - The next value of preorder is the root. Scan the range for it.
      - Build the part on its left, and then the part on its right.
    time: O(n·h)
    space: O(h)
    slower: true
    why: Each root is found by a scan of its subtree.
    time_why: >-
      The scans at one depth cover at most n values. On a branch that leans left, that makes O(n²).
    space_why: The calls pass indices, and go as deep as the tree is high.
  - id: index_map
    idea: Look each root up in a map, in place of scanning for it.
    steps:
      - Map each value to its index in inorder.
      - For a range that is not empty, the next value of preorder is the root.
      - Cut the range at its index, and build the left part before the right.
    time: O(n)
    space: O(n)
    why: One look-up for each node.
    time_why: One pass makes the map, and each call then does constant work.
    space_why: The map has every value.
