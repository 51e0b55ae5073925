schema: 1
title: Linked List Cycle
difficulty: easy
tags: [linked list, two pointers, hash set]
pattern: fast and slow pointers
leetcode: 141
topic: linked-list
lists: [blind75, neetcode150]
order: 7
importance: 4

aliases:
  params: {pos: index}
signature:
  name: hasCycle
  params:
    - {name: head, type: ListNode}
    - {name: pos, type: int, cycle_in: head}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
constraints:
  head: {length: [0, 10000], min: -100000, max: 100000}

hints:
  - >-
    Without a cycle, a walk along the list ends at null. With one, what happens to the walk that
    never happens otherwise?
  - >-
    Remembering the nodes that you have passed works. To do without the memory, send two walkers at
    different speeds.
  - >-
    Move one pointer by one node a step, and another by two. If the fast one reaches null, there is
    no cycle. If the two land on the same node, there is.

edge_cases:
  - Values may repeat in a list that has no cycle. Compare nodes, not values.
  - A single node may link to itself.
  - The fast pointer takes two steps, and either may reach null.
  - Both pointers start on the head, so compare them only after a move.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, with two pointers.
  - question: Why can the fast pointer not jump over the slow one?
    answer: >-
      Once both are on the cycle, the gap from the fast one forward to the slow one shrinks by
      exactly one each step. So it reaches zero, in less than a lap.
  - question: Where is `pos` in my function?
    answer: >-
      Nowhere. It only tells the judge which node to link the tail to. Your function has to find out
      from the links.

follow_ups:
  - question: How would you find the node where the cycle starts?
    answer: >-
      After the two meet, put one back on the head and move both by one. They meet at the start,
      since the head and the meeting point are equally far from it, up to whole laps.
  - question: How would you measure the cycle?
    answer: From the meeting point, walk on until you are back, and count the steps.
  - question: Where does this work without a list?
    answer: >-
      On any sequence in which each value decides the next, over a finite set: happy numbers, or the
      repeated number in an array whose values are indices.

variables:
  n: the number of nodes

expected_time: O(n)

approaches:
  - id: seen_set
    idea: Walk the list, and remember every node.
    steps:
      - Keep a set of the nodes passed so far.
      - A node that is in the set has been reached twice, so there is a cycle.
      - Reaching null means that there is none.
    time: O(n)
    space: O(n)
    why: Every node goes into a set.
    time_why: Each node is added once, and at most one is met again.
    space_why: The set.
  - id: two_speeds
    idea: Send a slow and a fast pointer down the list, and see whether they meet.
    steps:
      - Start both on the head.
      - Move the slow one by one node, and the fast one by two.
      - If they are on the same node, there is a cycle.
      - If the fast one runs out of nodes, there is none.
    time: O(n)
    space: O(1)
    why: The fast pointer gains one node a step.
    time_why: The slow pointer is caught before it has gone once round the cycle.
    space_why: Two pointers.
