schema: 1
title: Add Two Numbers
difficulty: medium
tags: [linked list, math]
pattern: dummy head
leetcode: 2
topic: linked-list
lists: [neetcode150]
order: 6
importance: 3
prerequisites: [merge-two-sorted-lists]

signature:
  name: addTwoNumbers
  params:
    - {name: l1, type: ListNode}
    - {name: l2, type: ListNode}
  returns: ListNode
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 24
constraints:
  l1: {length: [1, 100], min: 0, max: 9}
  l2: {length: [1, 100], min: 0, max: 9}

hints:
  - When you add two numbers on paper, which digits do you start with? Where are those in the lists?
  - >-
    Walk both lists together. Each column adds two digits and the carry from the column before. A
    list that has ended gives 0.
  - >-
    Loop while either list has a node, or there is a carry. Append the column's total modulo 10 to
    the answer, and carry the total divided by 10.

edge_cases:
  - The lists may differ in length.
  - A carry can run on through the rest of the longer list, as in 999 + 1.
  - A carry out of the last column needs a node of its own.
  - 0 + 0 is a list of one node, and not an empty one.

questions:
  - question: What is the best complexity?
    answer: O(max(n, m)) time, for numbers of n and m digits, and O(1) space besides the answer.
  - question: May I turn the lists into integers, and add those?
    answer: >-
      A number may have 100 digits, and 64 bits hold only 18 or 19. It works with Python's integers
      or a big-integer class, but that hands the very task to the library.
  - question: How large can the carry be?
    answer: At most 1. A column is at most 9 + 9 + 1, which is 19.

follow_ups:
  - question: What if the highest digit came first?
    answer: >-
      Reverse both lists, add, and reverse the answer. If they must not change, push the digits on
      two stacks, and put each new node at the front of the answer.
  - question: How would you make very long sums faster?
    answer: >-
      Keep many digits in each node, such as nine, by working in base 1,000,000,000. The loop stays
      the same, with a ninth of the nodes.

variables:
  n: the number of digits in l1
  m: the number of digits in l2

expected_time: O(max(n, m))

approaches:
  - id: recursive
    idea: Add the first column, and let a call add the rest.
    steps:
      - With no digits and no carry left, the sum has no more nodes.
      - Add the carry and the front digit of each list that has one.
      - Make a node of the total's last digit, and link it to the sum of the rest.
    time: O(max(n, m))
    space: O(max(n, m))
    why: One call for each column, all open at once.
    time_why: Each call makes one digit of the answer.
    space_why: The calls go as deep as the answer is long.
  - id: column_by_column
    idea: Walk both lists together, and carry from each column to the next.
    steps:
      - Start the answer with a dummy node, and the carry at 0.
      - Add the carry and the next digit of each list that has one.
      - Append the total's last digit, and carry its tens.
      - Stop when both lists have ended and nothing is carried.
    time: O(max(n, m))
    space: O(1)
    why: One step for each column.
    time_why: The answer is at most one digit longer than the longer list.
    space_why: Besides the answer, a carry and a few pointers.
