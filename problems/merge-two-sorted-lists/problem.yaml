schema: 1
title: Merge Two Sorted Lists
difficulty: easy
tags: [linked list, two pointers, recursion]
pattern: dummy head
leetcode: 21
topic: linked-list
lists: [blind75, neetcode150]
order: 2
importance: 4

signature:
  name: mergeTwoLists
  params:
    - {name: list1, type: ListNode}
    - {name: list2, type: ListNode}
  returns: ListNode
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 12
constraints:
  list1: {length: [0, 50], min: -100, max: 100, sorted: true}
  list2: {length: [0, 50], min: -100, max: 100, sorted: true}

hints:
  - >-
    Only two nodes can be the first of the answer. Which are they, and what is left once you have
    taken one?
  - >-
    Keep hold of the last node of the answer so far, and link the smaller of the two front nodes
    after it. A dummy node gives you a last node before you have taken any.
  - >-
    While both lists have nodes, link the smaller front node to the tail, and move on in that list.
    Then link whichever list is left, all at once, and return the node after the dummy.

edge_cases:
  - Either list may be empty, or both.
  - Equal values are all kept, within a list and across the two.
  - When one list runs out, the other may still have many nodes.

questions:
  - question: What is the best complexity?
    answer: O(n + m) time and O(1) space, for lists of n and m nodes.
  - question: What is the dummy node for?
    answer: >-
      Without it, the first node is a special case, since there is no tail to link it to. The dummy
      is that tail, and is left out of the answer.
  - question: Why is there no loop for the nodes that are left over?
    answer: >-
      They are in order and linked to each other already. One link to the first of them brings them
      all.

follow_ups:
  - question: How would you merge k sorted lists?
    answer: >-
      Merge them in pairs, round after round, or keep their front nodes in a heap. Each takes O(N
      log k) for N nodes in all.
  - question: How would you sort a linked list with this?
    answer: >-
      Split it in the middle with a slow and a fast pointer, sort each half, and merge them. Taking
      from the first half on a tie keeps equal values in their order.

variables:
  n: the number of nodes in list1
  m: the number of nodes in list2

expected_time: O(n + m)

approaches:
  - id: recursive
    idea: Put the smaller front node first, and let a call merge the rest.
    steps:
      - If one list is empty, the answer is the other.
      - Take the front node with the smaller value.
      - Link it to the merge of what remains, and return it.
    time: O(n + m)
    space: O(n + m)
    why: One call for each node, all open at once.
    time_why: Each call places one node.
    space_why: No call returns until a list has run out.
  - id: iterative
    idea: Grow the answer at its tail, always with the smaller front node.
    steps:
      - Start the answer with a dummy node.
      - >-
        While both lists have nodes, link the smaller front node to the tail, and move on in its
        list.
      - Link what is left of the other list.
      - Return the node after the dummy.
    time: O(n + m)
    space: O(1)
    why: Each comparison places one node.
    time_why: No node is placed twice.
    space_why: The nodes are reused; only the dummy is new.
