schema: 1
title: Lowest Common Ancestor of a Binary Search Tree
difficulty: medium
tags: [tree, binary search tree]
pattern: search tree descent
leetcode: 235
topic: trees
lists: [blind75, neetcode150]
order: 7
importance: 4

signature:
  name: lowestCommonAncestor
  params:
    - {name: root, type: TreeNode}
    - {name: p, type: TreeNode, node_of: root}
    - {name: q, type: TreeNode, node_of: root}
  returns: TreeNode
  node_of: root
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
constraints:
  root: {length: [2, 100000], min: -1000000000, max: 1000000000, distinct: true, sorted: true}

hints:
  - Search for `p` from the root, and then for `q`. What do the two paths have in common?
  - >-
    The paths run together, and then part. From the three values alone, can you tell whether they
    part at the node where you stand?
  - >-
    If both values are smaller than the node, go left. If both are larger, go right. Otherwise this
    node is the answer: the two lie on different sides, or one of them is this node.

edge_cases:
  - >-
    `p` may be an ancestor of `q`, and is then the answer.
  - >-
    `p` may be larger than `q`.
  - The product of two differences does not fit in 32 bits.
  - Return the node that is in the tree, not a new one with its value.

questions:
  - question: What is the best complexity?
    answer: >-
      O(h) time for a tree of height h, and O(1) space with a loop. h is log n if the tree is
      balanced, and n if it is one long branch.
  - question: Why is the first node between the two values the lowest ancestor?
    answer: >-
      Both are in its subtree, so it is a common ancestor. Going left would lose the larger, and
      going right the smaller, so none is lower.
  - question: Does the solution for any binary tree work here?
    answer: >-
      Yes, but it may visit all n nodes. The interviewer said search tree to see whether you use the
      order.

follow_ups:
  - question: What if it is not a search tree?
    answer: >-
      Search both subtrees. A node that is p or q returns itself. A node that gets something back
      from both sides is the answer; otherwise it passes on what it got.
  - question: What if p or q may be absent?
    answer: >-
      Find the node where the paths part, as before. Then search below it for each of the two, which
      is still O(h).
  - question: How would you find the distance between two nodes?
    answer: Find their lowest common ancestor, and add the lengths of the two searches from there.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(h)
approaches:
  - id: any_tree
    idea: Ignore the order, and ask each subtree whether it holds either node.
    steps:
      - An empty tree gives nothing, and p or q gives itself.
      - Ask the left and the right subtree.
      - If both give something, the paths part here. Otherwise pass on what one gave.
    time: O(n)
    space: O(h)
    slower: true
    why: It may have to look at every node.
    time_why: Without the order, either node can be anywhere.
    space_why: The calls go as deep as the tree is high.
  - id: two_paths
    idea: Search for each node from the root, and see where the two paths part.
    steps:
      - Search for p by its value, and list the nodes on the way, ending with p.
      - Do the same for q.
      - Read both lists from the root. The last node that they share is the answer.
    time: O(h)
    space: O(h)
    why: Two paths down from the root, and both are stored.
    time_why: Each search goes one level down at a step, and the comparison is no longer.
    space_why: Two lists, each at most as long as the tree is high.
  - id: descend
    idea: Walk down from the root, for as long as both nodes lie on the same side.
    steps:
      - If both values are smaller than this node, go left.
      - If both are larger, go right.
      - Otherwise this node is the answer.
    time: O(h)
    space: O(1)
    why: One path down from the root.
    time_why: Each step goes one level down.
    space_why: One pointer.
