schema: 1
title: Binary Tree Level Order Traversal
difficulty: medium
tags: [tree, breadth-first search]
pattern: breadth-first search
leetcode: 102
topic: trees
lists: [blind75, neetcode150]
order: 8
importance: 5

signature:
  name: levelOrder
  params:
    - {name: root, type: TreeNode}
  returns: list<list<int>>
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  root: {length: [0, 2000], min: -1000, max: 1000}

hints:
  - If you had all the nodes of one level, from left to right, how would you get those of the next?
  - A queue gives the nodes in the right order. What remains is to know where one level ends.
  - >-
    When a level begins, the queue holds exactly that level. Note its length, take that many nodes
    into one list, and add their children as you go, the left one first.

edge_cases:
  - The empty tree gives [], and not [[]].
  - A level may join nodes that have different parents, with gaps between them.
  - No empty list follows the last level.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time. Besides the answer, a queue takes as much space as the widest level, which is O(n),
      and a recursion takes O(h).
  - question: Why must I note the queue's length before the inner loop?
    answer: >-
      Children join the queue during that loop. A condition that reads the length each time runs on
      into the next level. Python's `range(len(queue))` reads it only once.
  - question: May I use a plain list as the queue?
    answer: >-
      Taking from its front, with `pop(0)` or `shift()`, may move all the other items. Use a deque,
      or build a new list for each level.

follow_ups:
  - question: How would you make the levels go left to right and right to left in turn?
    answer: Leave the search as it is, and reverse every second list of values before you add it.
  - question: How would you list the tree column by column?
    answer: >-
      Queue each node with its column: one less for a left child, and one more for a right. Gather
      the values in a map by column, and read it from the least column to the greatest.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: depth_first
    idea: Walk depth first, and add each value to the list for its depth.
    steps:
      - Pass the depth down with each call.
      - The first node at a new depth starts a new list.
      - Add the value, and visit the left child before the right.
    time: O(n)
    space: O(h)
    why: One call for each node.
    time_why: Each call adds one value to the end of a list.
    space_why: The calls go as deep as the tree is high.
  - id: queue
    idea: Empty a queue one level at a time.
    steps:
      - Start the queue with the root, if there is one.
      - Take as many nodes as the queue holds now, and list their values.
      - Add their children, which make up the next level.
    time: O(n)
    space: O(n)
    why: Each node passes through the queue once.
    time_why: Joining and leaving the queue each take O(1).
    space_why: The widest level may have half of the nodes.
