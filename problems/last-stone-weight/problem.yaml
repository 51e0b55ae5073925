schema: 1
title: Last Stone Weight
difficulty: easy
tags: [array, heap, simulation]
pattern: max-heap
leetcode: 1046
topic: heap
lists: [neetcode150]
order: 2
importance: 2

signature:
  name: lastStoneWeight
  params:
    - {name: stones, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 2
random_length: 14
constraints:
  stones: {length: [1, 30], min: 1, max: 1000}

hints:
  - There is no choice to make, so play the turns out. What does each turn need to find?
  - >-
    Sorting once is not enough, since what is left of a stone may belong anywhere. What gives the
    largest of a collection that changes?
  - >-
    Put the stones in a max-heap. While it holds two or more, pop two, and push their difference
    unless it is 0.

edge_cases:
  - With a single stone there is no turn.
  - The last two stones may be equal, which leaves nothing to read from the heap.
  - What is left of a stone may be the lightest, or still the heaviest.

questions:
  - question: What is the best complexity?
    answer: O(n log n) time with a heap, which takes O(n) space unless it is built in the input.
  - question: How do I get a max-heap in Python?
    answer: >-
      Store the weights negated in a `heapq` list. Negate each as it comes out, and keep the
      arithmetic in real weights, so that the signs cannot get mixed.
  - question: Why are there fewer than n turns?
    answer: Each turn takes two stones and puts back at most one.

follow_ups:
  - question: Can you use the fact that no weight is over 1000?
    answer: >-
      Count the stones of each weight, and walk down from the heaviest. Equal stones cancel in
      pairs, and a difference goes to its own count. That is O(n + W), where W is the largest
      weight.
  - question: What if you could pick any two stones, and wanted the lightest end?
    answer: >-
      The result is then the difference between two groups of the stones. Find the subset whose sum
      is nearest to half of the total, by dynamic programming.

variables:
  n: the number of stones

expected_time: O(n log n)

approaches:
  - id: scan
    idea: Search the list for the two heaviest stones on every turn.
    steps:
      - Find the heaviest stone and remove it. Do the same again.
      - If they differ, add the difference to the list.
      - Stop when fewer than two are left.
    time: O(n²)
    space: O(1)
    why: Up to n turns, and each reads the whole list.
    time_why: Both finding a stone and removing it are O(n). With 30 stones that is no trouble.
    space_why: It works in the list that it is given.
    slower: true
  - id: max_heap
    idea: Keep the stones in a heap, with the heaviest on top.
    steps:
      - Build a max-heap of the weights.
      - Pop two, and push their difference if it is not 0.
      - When fewer than two are left, return the top, or 0 if there is none.
    time: O(n log n)
    space: O(n)
    why: Up to n turns, of three heap operations each.
    time_why: Every turn leaves at least one stone fewer, and costs O(log n).
    space_why: The heap.
