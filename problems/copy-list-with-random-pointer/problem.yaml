schema: 1
title: Copy List with Random Pointer
difficulty: medium
tags: [linked list, hash map]
pattern: old to new
leetcode: 138
topic: linked-list
lists: [neetcode150]
order: 5
importance: 3

signature:
  name: copyRandomList
  params:
    - {name: head, type: RandomNode}
  returns: RandomNode
  copy_of: head
overflow: error
random_inputs: 1000
random_scale: 16
constraints:
  head: {length: [0, 1000], min: -10000, max: 10000}

hints:
  - Copying the `next` links is one pass. What stops you from setting `random` in the same pass?
  - >-
    Given any old node, you need its copy at once. Make all the copies first, and only then the
    links.
  - >-
    In a first pass, map each old node to a new one with the same value. In a second, set the `next`
    and `random` of each copy to the copies of the old ones. Map null to null.

edge_cases:
  - Values may repeat, so a value does not tell which node is meant.
  - A `random` may lead forwards, backwards, to its own node, or nowhere.
  - No link of the copy may lead into the old list.
  - If you change the old list on the way, put it back.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time. Besides the copy, O(n) space with a map, or O(1) if each copy is kept right behind
      its original.
  - question: Which version should I write in an interview?
    answer: >-
      The map: it is short, and hard to get wrong. Offer the interleaved one when you are asked for
      less space.
  - question: Why can the map not be keyed by value?
    answer: >-
      Two nodes may hold the same value, and a `random` must lead to the copy of the right one.

follow_ups:
  - question: When is the interleaved version a bad idea?
    answer: >-
      When another thread reads the list, or the list is read-only: its links are wrong until the
      last pass is over.
  - question: How would you send such a list over a network?
    answer: >-
      Number the nodes in order, and send each as its value and the number of its `random`. The
      examples are written just so.
  - question: How does this carry over to a graph?
    answer: >-
      The map from old to new is the same. With no `next` to visit every node by, use a search, and
      let the map be its visited set.

variables:
  n: the number of nodes

expected_time: O(n)

approaches:
  - id: old_to_new
    idea: Make a copy of every node, and look the links up in a map from old to new.
    steps:
      - Walk the list, and map each node to a new one with its value.
      - For each pair, set the two links of the copy to the copies of the old targets.
      - Return the copy of the head.
    time: O(n)
    space: O(n)
    why: Two passes, and a map of n nodes.
    time_why: Each node takes one insertion and two look-ups.
    space_why: The map.
  - id: interleaved
    idea: Keep each copy right behind its original, so that the list itself is the map.
    steps:
      - Put a copy of each node after it.
      - The `random` of a copy is the node after the `random` of its original.
      - Separate the two lists again.
    time: O(n)
    space: O(1)
    why: Three passes, and no map.
    time_why: Each pass does a fixed amount of work for a node.
    space_why: A few pointers, besides the copy.
