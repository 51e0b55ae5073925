schema: 1
title: Count Good Nodes in Binary Tree
difficulty: medium
tags: [tree, depth-first search]
pattern: preorder traversal
leetcode: 1448
topic: trees
lists: [neetcode150]
order: 10
importance: 2
prerequisites: [maximum-depth-of-binary-tree]

signature:
  name: goodNodes
  params:
    - {name: root, type: TreeNode}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  root: {length: [1, 100000], min: -10000, max: 10000}

hints:
  - >-
    Whether a node is good depends only on the nodes above it. How much do you need to remember
    about them?
  - >-
    A node is at least as large as all of its ancestors exactly if it is at least as large as the
    largest.
  - >-
    Pass the largest value so far down as an argument, starting with the root's. Count a node that
    reaches it, and give both children the larger of the two.

edge_cases:
  - A node that equals the largest value above it is good.
  - Values may be negative, so the largest so far cannot start at 0.
  - A node may beat its parent and still lose to its grandparent.
  - There may be good nodes below one that is not good.

questions:
  - question: What is the best complexity?
    answer: O(n) time, since any node may be good, and O(h) space for the recursion.
  - question: Why is the largest value an argument, and not a shared variable?
    answer: >-
      It belongs to one path. A shared variable would carry a large value from the left subtree into
      the right, where that node is no ancestor. An argument is restored when the call returns.
  - question: Does the order of the visits matter?
    answer: >-
      Only that a parent comes before its children. A stack or a queue works too, if each node is
      stored with the largest value above it.

follow_ups:
  - question: How would you find the largest difference between a node and one of its ancestors?
    answer: >-
      Pass down both the smallest and the largest value of the path, and compare each node with the
      two.
  - question: What if a node is good when at most k of its ancestors are larger?
    answer: >-
      One number is no longer enough. Keep counts of the path's values in a Fenwick tree: add a
      value on the way down, and remove it on the way back. Each node then costs a logarithm.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: check_the_path
    idea: Keep the values above the node in a list, and compare it with each of them.
    steps:
      - A node is good if no value in the list is larger.
      - Add its value, and search both subtrees.
      - Take the value off again.
    time: O(n·h)
    space: O(h)
    too_slow: true
    why: Each node looks at all of its ancestors.
    time_why: A good node is compared with the whole path, which may have h values.
    space_why: The path, and a call for each node on it.
  - id: carry_the_largest
    idea: Pass down only the largest value on the path.
    steps:
      - Start with the root's value.
      - Count the node if it is at least that large. It is then the new largest.
      - Add the counts of both subtrees.
    time: O(n)
    space: O(h)
    why: One comparison for each node.
    time_why: The largest value stands in for the whole path.
    space_why: The calls go as deep as the tree is high.
