schema: 1
title: Subtree of Another Tree
difficulty: easy
tags: [tree, recursion]
pattern: tree traversal
leetcode: 572
topic: trees
lists: [blind75, neetcode150]
order: 6
importance: 2
prerequisites: [same-tree]

signature:
  name: isSubtree
  params:
    - {name: root, type: TreeNode}
    - {name: subRoot, type: TreeNode}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 10
constraints:
  root: {length: [1, 2000], min: -10000, max: 10000}
  subRoot: {length: [1, 1000], min: -10000, max: 10000}

hints:
  - If you were told at which node the copy starts, how would you check it?
  - >-
    Write a function that says whether two trees are the same. Any node of `root` may be the place
    to call it.
  - >-
    The answer is true if the trees are the same, or if it is true of the left or the right subtree.
    To save time, count nodes on the way back up, and compare only where the count is that of
    `subRoot`.

edge_cases:
  - The two trees may be the same as a whole.
  - A match must reach the leaves of both trees.
  - Values repeat, so the first node with the right value may be the wrong place.
  - >-
    `subRoot` may be the larger tree.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n + m) time. Most interviewers expect the O(n·m) search first, and then ask for better.
  - question: Why is it linear to compare only subtrees of m nodes?
    answer: >-
      A subtree is larger than any inside it, so two of the same size never overlap. There are at
      most n/m of them, and each comparison costs O(m).
  - question: Why do I need two functions?
    answer: >-
      Searching may skip nodes, and matching may not. One function that does both can match the top
      of `subRoot` in one place, and the rest of it further down.

follow_ups:
  - question: Can you turn it into a search for a string?
    answer: >-
      Write both trees in preorder, with a mark for each missing child, and look for one text in the
      other. Put a separator before every value, or 2 will match the end of 12. With
      Knuth-Morris-Pratt that is O(n + m).
  - question: What if there are many trees to look for in one `root`?
    answer: >-
      Number the different subtrees of `root`, with a map from a value and the two children's
      numbers to a number. A query then looks itself up from its leaves upwards, in O(m).

variables:
  n: the number of nodes in root
  m: the number of nodes in subRoot
  h: the height of the higher tree

expected_time: O(n·m)
approaches:
  - id: try_every_node
    idea: Compare subRoot with the subtree at every node.
    steps:
      - If the two trees are the same, the answer is true.
      - Otherwise search the left subtree, and then the right.
      - An empty tree holds no copy.
    time: O(n·m)
    space: O(h)
    why: Up to m steps at each of n nodes.
    time_why: When values repeat, a comparison can get nearly to the end before it fails.
    space_why: The search and the comparison together go no deeper than the first tree.
    notes: This is fast enough for these limits, and is a good first answer in an interview.
  - id: same_size
    idea: Compare only the subtrees that have as many nodes as subRoot.
    steps:
      - Count the nodes of subRoot.
      - Walk root, and let each call return the size of its subtree.
      - Where the two sizes are equal, check whether the trees are the same.
    time: O(n + m)
    space: O(h)
    why: Subtrees of one size never overlap.
    time_why: Each node is counted once, and is in at most one of the subtrees that are compared.
    space_why: The calls go as deep as the higher tree.
