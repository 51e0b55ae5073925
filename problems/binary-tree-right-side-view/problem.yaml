schema: 1
title: Binary Tree Right Side View
difficulty: medium
tags: [tree, breadth-first search, depth-first search]
pattern: tree traversal
leetcode: 199
topic: trees
lists: [neetcode150]
order: 9
importance: 3
prerequisites: [binary-tree-level-order-traversal]

signature:
  name: rightSideView
  params:
    - {name: root, type: TreeNode}
  returns: list<int>
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 20
constraints:
  root: {length: [0, 100], min: -100, max: 100}

hints:
  - How many values does the answer have? Must they all come from the right subtree?
  - >-
    You need one node for each depth. Either go level by level, or find an order of visits in which
    that node is the first of its depth.
  - >-
    Search depth first, the right child before the left, and pass the depth down. When the depth
    equals the length of the answer so far, the node is the first of its level: add its value.

edge_cases:
  - The empty tree shows nothing.
  - A left child can be seen, if nothing on its level is further right.
  - Where the right subtree ends, a deeper left subtree comes into view.
  - The nodes that are seen need not form a path.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time, since the deepest node may be anywhere. Depth first takes O(h) space; level by
      level takes as much as the widest level.
  - question: Why can I not just walk down the right edge?
    answer: >-
      It may end early. A level below its end still has a rightmost node, in a subtree that the walk
      has left behind.
  - question: Why compare the depth with the length of the answer?
    answer: >-
      A search reaches each depth only after those above it. So the answer has one value for every
      depth seen so far, and its length is the next new depth.

follow_ups:
  - question: How would you get the view from the left?
    answer: >-
      Visit the left child first. Or, level by level, take the first node in place of the last.
  - question: How would you get the view from above?
    answer: >-
      Give each node a column, one less to the left and one more to the right. Go level by level,
      and keep the first node of each column. Depth first, you would have to compare depths as well.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: last_of_each_level
    idea: Go level by level, and keep the last value of each.
    steps:
      - Start with a level that holds only the root.
      - Add the value of the level's last node to the answer.
      - Replace the level with its children, from left to right.
    time: O(n)
    space: O(n)
    why: Each node is in one level.
    time_why: Hidden nodes are visited too, since their children may be seen.
    space_why: The widest level may have half of the nodes.
  - id: right_first
    idea: Search the right side first, and keep the first node at each depth.
    steps:
      - Pass the depth down with each call.
      - If the answer has no value for this depth yet, add this one.
      - Visit the right child, and then the left.
    time: O(n)
    space: O(h)
    why: One call for each node.
    time_why: Each call makes one comparison, and adds at most one value.
    space_why: The calls go as deep as the tree is high.
