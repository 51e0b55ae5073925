schema: 1
title: Reverse Nodes in k-Group
difficulty: hard
tags: [linked list, recursion]
pattern: pointer reversal
leetcode: 25
topic: linked-list
lists: [neetcode150]
order: 11
importance: 2
prerequisites: [reverse-linked-list]

signature:
  name: reverseKGroup
  params:
    - {name: head, type: ListNode}
    - {name: k, type: int}
  returns: ListNode
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  head: {length: [1, 5000], min: 0, max: 1000}
  k: {min: 1, max: 5000}

hints:
  - >-
    You know how to reverse a whole list. To reverse one group in the middle, which two links
    outside it must be mended?
  - >-
    Hold the node before the group, and look k nodes ahead before you change anything. The group's
    first node will become its last, and so the node before the next group.
  - >-
    Reverse the group as usual, but start the reversed part at the node after the group, in place of
    null. Then link the node before the group to its new first node. A dummy node stands before the
    first group.

edge_cases:
  - With k = 1 nothing changes.
  - With k equal to the length, the whole list is reversed.
  - A last group of exactly k nodes is reversed. A shorter one is not.
  - The answer starts at the k-th node, and not at the old head.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time and O(1) space. Each node is passed once in looking ahead, and once in reversing.
  - question: Why look ahead before reversing?
    answer: >-
      A short last group must keep its order, and you cannot know that it is short until you reach
      the end. Counting the whole list once at the start does as well.
  - question: May I swap the values instead?
    answer: >-
      No. The judge sees only the values, but the statement asks you to move the nodes. In real
      code, others may hold pointers to them.

follow_ups:
  - question: What if a short last group is reversed too?
    answer: >-
      Drop the look ahead, and reverse until k nodes are done or the list ends. Then link the
      group's old first node to whatever follows.
  - question: What if the groups are counted from the end?
    answer: >-
      Find the length, and skip the first length mod k nodes. All the groups after those are full.

variables:
  n: the number of nodes
  k: the size of a group

expected_time: O(n)

approaches:
  - id: recursive
    idea: Let a call deal with the later groups, and reverse the first onto the result.
    steps:
      - Step over k nodes. If the list ends too soon, return it as it is.
      - Call again on what follows them.
      - Push the k nodes, one at a time, onto the front of what that returns.
    time: O(n)
    space: O(n/k)
    why: One call for each group, all open at once.
    time_why: Each node is stepped over once, and moved once.
    space_why: The calls are as deep as there are groups.
  - id: iterative
    idea: Reverse one group at a time, keeping hold of the node before it.
    steps:
      - Start with a dummy node before the head.
      - Look k nodes ahead. If the list ends too soon, stop.
      - Push the group's nodes, one at a time, onto the front of what follows the group.
      - >-
        Link the node before the group to its new first node. Its old first node now stands before
        the next group.
    time: O(n)
    space: O(1)
    why: Each node is passed twice.
    time_why: Once to see that its group is full, and once to turn its link.
    space_why: A few pointers and the dummy.
