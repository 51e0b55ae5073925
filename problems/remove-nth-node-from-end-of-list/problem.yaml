schema: 1
title: Remove Nth Node From End of List
difficulty: medium
tags: [linked list, two pointers]
pattern: two pointers a fixed gap apart
leetcode: 19
topic: linked-list
lists: [blind75, neetcode150]
order: 4
importance: 3
prerequisites: [reverse-linked-list]

signature:
  name: removeNthFromEnd
  params:
    - {name: head, type: ListNode}
    - {name: n, type: int}
  returns: ListNode
rules: true
overflow: error
random_inputs: 1000
random_scale: 2
random_length: 15
constraints:
  head: {length: [1, 30], min: 0, max: 100}
  n: {min: 1, max: 30}

hints:
  - >-
    To take a node out, which node must you be standing on? How would you get there if you knew the
    length?
  - >-
    You can do without the length. If two pointers move together, n nodes apart, where is the one
    behind when the one ahead reaches the end?
  - >-
    Start `lead` on the head and `trail` on a dummy node before it. Move `lead` n steps, and then
    both until `lead` is null. The node to remove is `trail.next`.

edge_cases:
  - When n is the length, the head itself goes, and the answer starts at the second node.
  - Removing the only node leaves an empty list.
  - n counts from 1, so n = 1 is the last node.
  - Values may repeat, so a node cannot be found by its value.

questions:
  - question: What is the best complexity?
    answer: >-
      Time in proportion to the length of the list, since its end must be found, and O(1) space.
  - question: Is one pass really faster than two?
    answer: >-
      Hardly. The two pointers take as many steps between them as the two passes do. It is asked for
      to see whether you know the idea of a fixed gap.
  - question: Why start at a dummy node?
    answer: >-
      A node is removed by changing the link of the one before it. The head has none, unless you
      give it one.

follow_ups:
  - question: What if n might be larger than the length?
    answer: >-
      Check for null while `lead` takes its first n steps. If it runs out early, there is no such
      node; ask whether that should be an error.
  - question: How would you rotate the list to the right by k places?
    answer: >-
      Reduce k modulo the length. The same gap finds the node before the last k. Cut the list there,
      and link the old tail to the old head.

variables:
  n or L: the number of nodes (and not the argument n, which is at most that)

expected_time: O(L)

approaches:
  - id: count_first
    idea: Count the nodes, and then walk to the one before the node to remove.
    steps:
      - Walk the list once to find its length.
      - From a dummy node before the head, take length − n steps.
      - Link that node past its neighbour.
    time: O(L)
    space: O(1)
    why: Two passes over the list.
    time_why: One full pass to count, and at most one more.
    space_why: A count and a pointer.
  - id: fixed_gap
    idea: Send one pointer n nodes ahead, and then move both until it runs off the end.
    steps:
      - Start `lead` on the head, and `trail` on a dummy node before it.
      - Move `lead` n steps.
      - Move both until `lead` is null.
      - Link `trail` past its neighbour, and return the node after the dummy.
    time: O(L)
    space: O(1)
    why: One pass, with two pointers.
    time_why: Each pointer passes a node at most once.
    space_why: Two pointers and the dummy.
