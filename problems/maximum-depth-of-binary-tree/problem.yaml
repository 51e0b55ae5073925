schema: 1
title: Maximum Depth of Binary Tree
difficulty: easy
tags: [tree, recursion]
pattern: tree traversal
leetcode: 104
topic: trees
lists: [blind75, neetcode150]
order: 2
importance: 4

signature:
  name: maxDepth
  params:
    - {name: root, type: TreeNode}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  root: {length: [0, 10000], min: -100, max: 100}

hints:
  - Suppose that someone told you the depths of the root's two subtrees. What would the answer be?
  - The longest way down starts at the root, and goes on into whichever subtree is deeper.
  - Return 0 for null. Otherwise call yourself on both children, and add 1 to the larger result.

edge_cases:
  - The empty tree has depth 0, and a single node has depth 1.
  - The deepest leaf need not be on the far left or the far right.
  - A node that holds 0 is still a node.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time, since any node that you skip might have more below it. The recursion takes O(h)
      space, and h is the answer itself.
  - question: Is depth counted in nodes or in edges?
    answer: Here, in nodes. Many books count edges, which gives one less, so ask.
  - question: Which takes less space, the recursion or the levels?
    answer: >-
      It depends on the shape. A balanced tree needs log n calls, but has up to half of its nodes in
      one level. One long branch needs n calls, and has one node in each level.

follow_ups:
  - question: How would you find the depth of the nearest leaf?
    answer: >-
      Go level by level, and stop at the first leaf. Changing `max` to `min` in the recursion is
      wrong, because a missing child is not a leaf.
  - question: How would you search depth first without recursion?
    answer: >-
      Keep a stack of pairs, each a node with its depth. Pop one, note the depth, and push its
      children with one more.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: count_levels
    idea: Peel off one level at a time, and count the levels.
    steps:
      - Start with a level that holds only the root.
      - Count the level, and replace it with all of its children.
      - Stop when a level is empty.
    time: O(n)
    space: O(n)
    why: Each node is in one level.
    time_why: A node is added once, and asked for its children once.
    space_why: The widest level may have half of the nodes.
  - id: recursive
    idea: A tree is one deeper than the deeper of its subtrees.
    steps:
      - An empty tree has depth 0.
      - Find the depths of the left and the right subtree.
      - Add 1 to the larger.
    time: O(n)
    space: O(h)
    why: One call for each node.
    time_why: Each call does one comparison and one addition.
    space_why: There is an open call for each node on the way down.
