schema: 1
title: Reverse Linked List
difficulty: easy
tags: [linked list, recursion]
pattern: pointer reversal
leetcode: 206
topic: linked-list
lists: [blind75, neetcode150]
order: 1
importance: 5

signature:
  name: reverseList
  params:
    - {name: head, type: ListNode}
  returns: ListNode
overflow: error
random_inputs: 1000
random_scale: 64
constraints:
  head: {length: [0, 5000], min: -5000, max: 5000}

hints:
  - >-
    Draw 1 → 2 → 3, and then the answer with the nodes left where they are. What has changed about
    each arrow?
  - >-
    Turn one arrow at a time. Once a node points backwards, nothing leads to the rest of the list,
    unless you saved the way first.
  - >-
    Keep `done`, the part already reversed, which starts empty. For each node: save its `next`,
    point it at `done`, make it the new `done`, and move to the saved node.

edge_cases:
  - The empty list has no node to read `next` from.
  - The old head becomes the tail, so its `next` must end up null, or the list has a cycle.
  - The loop ends with its cursor on null. The new head is the node before that.

questions:
  - question: What is the best complexity?
    answer: O(n) time, since every link has to change, and O(1) space with a loop.
  - question: Is the recursive version as good?
    answer: >-
      It takes the same time, but n calls are open at once, so it needs O(n) space. Python stops at
      1,000 calls unless the limit is raised.
  - question: May I copy the values to an array and write them back?
    answer: >-
      It passes, but it takes O(n) space, and the question is asked to see you move links. Say that
      it exists, and then do it in place.

follow_ups:
  - question: How would you reverse only the nodes from position i to j?
    answer: >-
      Walk to the node before i, with a dummy head in case i is first. Run the same loop j−i+1
      times, then join both ends to the rest.
  - question: How would you tell whether a list is a palindrome, in O(1) space?
    answer: >-
      Find the middle with a slow and a fast pointer, reverse the second half, and compare the
      halves. Reverse it again if the caller keeps the list.
  - question: What changes for a doubly linked list?
    answer: Swap `next` and `prev` in each node. The last node visited is the new head.

variables:
  n: the number of nodes

expected_time: O(n)

approaches:
  - id: stack
    idea: Push every node onto a stack, and link them up in the order in which they come off.
    steps:
      - Walk down the list, and push each node.
      - Pop the nodes one at a time, and link each to the end of the answer.
      - Set the last one's link to null, since it still points at its old neighbour.
    time: O(n)
    space: O(n)
    why: Two passes, with every node on the stack between them.
    time_why: Each node is pushed once and popped once.
    space_why: The stack holds all n nodes.
  - id: recursive
    idea: Move the first node onto the reversed part, and let a call do the rest.
    steps:
      - A call gets the nodes still to do, and those already reversed.
      - With none left to do, the reversed part is the answer.
      - Otherwise point the first node at the reversed part, and call again.
    time: O(n)
    space: O(n)
    why: One call for each node, all open at once.
    time_why: Each call changes one link.
    space_why: The calls are n deep, unless the compiler turns them into a loop.
  - id: iterative
    idea: Walk down the list once, and turn each link round.
    steps:
      - Start with an empty reversed part.
      - Save the next node, since its link is about to be overwritten.
      - Point the current node at the reversed part, which now starts with it.
      - Move to the saved node.
    time: O(n)
    space: O(1)
    why: One pass, with three pointers.
    time_why: Each node is visited once.
    space_why: Only the three pointers.
