schema: 1
title: Kth Largest Element in a Stream
difficulty: easy
tags: [design, heap]
pattern: heap of size k
leetcode: 703
topic: heap
lists: [neetcode150]
order: 1
importance: 3

signature:
  class: KthLargest
  params:
    - {name: k, type: int}
    - {name: nums, type: "int[]"}
  methods:
    - name: add
      params:
        - {name: val, type: int}
      returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 10
constraints:
  calls: {length: [2, 10001]}
  k: {min: 1, max: 10001}
  nums: {length: [0, 10000], min: -10000, max: 10000}
  val: {min: -10000, max: 10000}

hints:
  - Numbers never leave. Once k others are larger than a number, can it ever be the answer again?
  - Keep only the k largest. Which of them is the answer, and which must go when a larger one comes?
  - >-
    Keep a min-heap. Push each number, and pop if the heap then holds more than k. Its top is the
    answer.

edge_cases:
  - The starting list may be empty, or one short of k, so the first `add` may have nothing to drop.
  - The starting list may be far longer than k.
  - Equal numbers each take a place of their own.
  - A new number that is too small leaves the answer as it was.

questions:
  - question: What is the best complexity?
    answer: O(log k) for each `add`, in O(k) space.
  - question: Why a min-heap, when I want a large number?
    answer: >-
      The kth largest is the smallest of the k largest. That is the one to return, and also the one
      to drop, so it belongs on top.
  - question: What does the constructor cost?
    answer: One heap step for each starting number, so O(n log k) for n of them.

follow_ups:
  - question: What if numbers can also be removed?
    answer: >-
      A number that was dropped may be needed again. Keep those in a second heap, with the largest
      on top, and refill the first from it. Mark removed numbers, and discard each when it comes to
      a top.
  - question: What if each query has its own k?
    answer: >-
      Keep every number in a balanced search tree whose nodes know the size of their subtrees.
      Adding and selecting are then both O(log n).

variables:
  n: how many numbers have been seen
  k: the rank that is asked for

expected_time: O(log k)

approaches:
  - id: sorted_list
    idea: Keep every number in a sorted array.
    steps:
      - Sort the starting numbers.
      - Insert each new number at its place, which a binary search finds.
      - Read the kth from the end.
    time: O(n)
    space: O(n)
    why: Each insertion shifts the numbers after it.
    time_why: Making room is O(n), though it is so quick that this passes.
    space_why: It keeps even the numbers that can never be the answer.
    slower: true
  - id: min_heap
    idea: Keep only the k largest numbers, in a min-heap.
    steps:
      - Push each number, the starting ones too.
      - If the heap now holds more than k, pop its smallest.
      - The top is the kth largest.
    time: O(log k)
    space: O(k)
    why: A push and a pop on a heap of k numbers.
    time_why: The heap is about log k levels deep, however long the stream is.
    space_why: The heap never holds more than k + 1 numbers.
