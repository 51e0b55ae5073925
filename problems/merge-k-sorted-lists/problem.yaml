schema: 1
title: Merge k Sorted Lists
difficulty: hard
tags: [linked list, heap, divide and conquer]
pattern: k-way merge
leetcode: 23
topic: linked-list
lists: [blind75, neetcode150]
order: 10
importance: 4
prerequisites: [merge-two-sorted-lists]

signature:
  name: mergeKLists
  params:
    - {name: lists, type: "ListNode[]"}
  returns: ListNode
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
constraints:
  lists: {length: [0, 10000], inner_length: [0, 500], min: -10000, max: 10000, sorted: true}

hints:
  - >-
    The smallest node of all is the head of one of the lists. Once you have taken it, which nodes
    can be next?
  - >-
    There are never more than k candidates, and each step removes the smallest and adds at most one.
    Which structure does both quickly?
  - >-
    Put the head of each list that has one into a min-heap. Pop the smallest, link it to the end of
    the answer, and push the node after it, until the heap is empty.

edge_cases:
  - There may be no lists at all, and any of the lists may be empty.
  - >-
    Values repeat, within a list and across lists. In Python, a heap of (value, node) pairs fails on
    a tie.
  - Values may be negative or zero.

questions:
  - question: What is the best complexity?
    answer: O(n log k) time for n nodes in k lists. The heap needs O(k) space.
  - question: Why not merge the lists into the answer one after another?
    answer: >-
      The answer so far is walked again for each list, which takes O(n·k). Merging in pairs walks
      each node only log k times.
  - question: Why not collect the values and sort them?
    answer: >-
      It passes, in O(n log n) time and O(n) space. But it makes no use of the order that the lists
      already have, and that is what is being asked about.

follow_ups:
  - question: What if the lists are files, too large for memory?
    answer: >-
      The heap works unchanged, as it holds one item from each. Read and write in blocks. That is
      the merge step of an external sort.
  - question: Can comparisons do better than O(n log k)?
    answer: >-
      No. With n lists of one node, merging is sorting. In general there are about kⁿ ways to
      interleave the lists, and telling them apart takes n log k comparisons.
  - question: How would you find the smallest range that holds a number from every list?
    answer: >-
      Run the same heap, and keep the largest value in it. At each step, the smallest and that
      largest are a candidate. Stop when a list runs out.

variables:
  n: the number of nodes in all
  k: the number of lists

expected_time: O(n log k)

approaches:
  - id: one_by_one
    idea: Merge each list in turn into the answer so far.
    steps:
      - Start with an empty answer.
      - Merge it with the next list, by always taking the smaller of the two front nodes.
      - After the last list, return it.
    time: O(n·k)
    space: O(1)
    why: Each of the k merges may walk all the nodes so far.
    time_why: A node of the first list takes part in every merge, and the answer grows to n nodes.
    space_why: A few pointers. The merges reuse the nodes.
    slower: true
  - id: in_pairs
    idea: Merge the lists two at a time, as the rounds of merge sort do.
    steps:
      - Put the lists in a queue.
      - Take two from the front, merge them, and put the result at the back.
      - The last one left is the answer.
    time: O(n log k)
    space: O(k)
    why: Each of the n nodes takes part in log k merges.
    time_why: A round through the queue halves the number of lists, and visits each node once.
    space_why: The queue. The merges reuse the nodes.
  - id: heap
    idea: Keep the head of each list in a min-heap, and always take the smallest.
    steps:
      - Push the head of each list that is not empty.
      - Pop the smallest node, and link it to the end of the answer.
      - Push the node that followed it, if there is one.
    time: O(n log k)
    space: O(k)
    why: Each of the n nodes passes through a heap of k.
    time_why: A node is pushed once and popped once, at log k each.
    space_why: The heap holds at most one node of each list.
