schema: 1
title: Reorder List
difficulty: medium
tags: [linked list, two pointers]
pattern: fast and slow pointers
leetcode: 143
topic: linked-list
lists: [blind75, neetcode150]
order: 3
importance: 3
prerequisites: [reverse-linked-list, merge-two-sorted-lists]

signature:
  name: reorderList
  params:
    - {name: head, type: ListNode}
  returns: void
  answer: head
overflow: error
random_inputs: 1000
random_scale: 64
constraints:
  head: {length: [1, 50000], min: 1, max: 1000}

hints:
  - >-
    Look at every second node of the answer. Which part of the list do those come from, and in what
    order?
  - >-
    The answer interleaves the first half with the second half backwards. A list cannot be walked
    backwards, but it can be reversed.
  - >-
    Find the middle with a slow and a fast pointer, and cut the list there. Reverse the second half.
    Then put one of its nodes after each node of the first.

edge_cases:
  - Lists of one and two nodes stay as they are.
  - With an odd length the middle node comes last, and has no partner.
  - The new last node had a `next` before. Unless it is cut, the list has a cycle.
  - The answer is read from the list that you were given, so a new list does not count.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time and O(1) space: three passes, each over the list or half of it.
  - question: Why not fetch the last node each time?
    answer: >-
      Finding it is a walk over the whole list, and n/2 such walks take O(n²). That is too slow for
      50,000 nodes.
  - question: Which half gets the middle node?
    answer: >-
      The first. Then the second half is never the longer, and the merge can simply stop when that
      runs out.

follow_ups:
  - question: How would you undo the reordering?
    answer: >-
      Deal the nodes in turn onto two lists, reverse the second, and hang it on the end of the
      first.
  - question: What if the list were doubly linked?
    answer: Walk inwards from both ends, and relink as you go. Nothing needs reversing.
  - question: Where else do you split a list in the middle?
    answer: >-
      In merge sort on a list, in the test for a palindrome, and to build a balanced tree from a
      sorted list.

variables:
  n: the number of nodes

expected_time: O(n)

approaches:
  - id: both_ends
    idea: Put the nodes in a queue with two ends, and take from each end in turn.
    steps:
      - Put every node after the head into the queue.
      - Link on the node from the back, and then the node from the front.
      - When the queue is empty, end the list.
    time: O(n)
    space: O(n)
    why: The queue holds every node.
    time_why: Each node goes into the queue once, and comes out once.
    space_why: The queue.
  - id: reverse_half
    idea: Cut the list in the middle, reverse the second half, and interleave the two.
    steps:
      - Find the last node of the first half, and cut after it.
      - Reverse the second half.
      - Put one of its nodes after each node of the first half.
    time: O(n)
    space: O(1)
    why: Three passes that only move links.
    time_why: Finding the middle, reversing and merging each visit a node at most once.
    space_why: A few pointers.
