schema: 1
title: Serialize and Deserialize Binary Tree
difficulty: hard
tags: [tree, design, string]
pattern: tree traversal
leetcode: 297
topic: trees
lists: [blind75, neetcode150]
order: 15
importance: 3
prerequisites: [binary-tree-level-order-traversal]

signature:
  class: Codec
  round_trip: true
  methods:
    - name: serialize
      params:
        - {name: root, type: TreeNode}
      returns: string
    - name: deserialize
      params:
        - {name: data, type: string}
      returns: TreeNode
overflow: error
random_inputs: 1000
random_scale: 64
constraints:
  root: {length: [0, 10000], min: -1000, max: 1000}

hints:
  - >-
    Write down the values of a few small trees in preorder. Find two trees that give the same list.
    What is missing from it?
  - >-
    Write a mark for each missing child too. A reader who goes through the list in the same order
    then always knows where a subtree ends.
  - >-
    Write the node, its left subtree and its right subtree, with `#` for null and a space between.
    To read, take the next word: `#` is null; anything else is a node, whose two subtrees come from
    two more calls that share one cursor.

edge_cases:
  - The empty tree needs a string too.
  - Values may be negative, zero, or several digits long.
  - Values may repeat, so preorder and inorder together do not fix the tree.
  - The tree may be one branch of 10,000 nodes. A slot for every possible position would never fit.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time each way, and O(n) for the string: n values, and n+1 marks.
  - question: Must I use the form that the examples have?
    answer: No. Only your own `deserialize` reads what your `serialize` writes.
  - question: May the two methods share a variable?
    answer: >-
      No. The string is decoded in another process, as if it had been saved to a file, so it has to
      hold everything.

follow_ups:
  - question: How would you shorten it for a binary search tree?
    answer: >-
      Leave out the marks. Preorder is enough, since the bounds that a subtree inherits tell where
      it ends.
  - question: How would you make it as small as you can?
    answer: >-
      Use two bits for each node, to say which children it has, and eleven for its value. That is 13
      bits a node.
  - question: What if a node may have any number of children?
    answer: Write the number of children after each value. The reader then makes that many calls.

variables:
  n: the number of nodes
  h: the height of the tree

expected_time: O(n)
approaches:
  - id: level_order
    idea: Write the tree a level at a time, with a mark for each missing child.
    steps:
      - Visit the nodes with a queue, and write each value or a mark.
      - To read, make a node or null of every word.
      - Go through the nodes in order, and give each the next two as its children.
    time: O(n)
    space: O(n)
    why: Each node and each gap is one word.
    time_why: There are 2n+1 words, each written once and read once.
    space_why: The words, and the queue.
  - id: preorder
    idea: Write each node before its two subtrees, with a mark for each missing child.
    steps:
      - Write the value, then the left subtree, then the right. Null is a mark.
      - To read, take the next word. A mark is null.
      - Otherwise make the node, and read its left and then its right subtree.
    time: O(n)
    space: O(n)
    why: Each node and each gap is one word.
    time_why: There are 2n+1 words, and they are joined only once.
    space_why: The words, and calls as deep as the tree is high.
