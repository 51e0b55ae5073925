schema: 1
title: Find Median from Data Stream
difficulty: hard
tags: [design, heap]
pattern: two heaps
leetcode: 295
topic: heap
lists: [blind75, neetcode150]
order: 7
importance: 4
prerequisites: [kth-largest-element-in-an-array]

signature:
  class: MedianFinder
  methods:
    - name: addNum
      params:
        - {name: num, type: int}
      returns: void
    - name: findMedian
      returns: double
overflow: error
random_inputs: 1000
random_scale: 16
constraints:
  calls: {length: [2, 50001]}
  num: {min: -100000, max: 100000}

hints:
  - >-
    You never need the whole order, only what stands in the middle. Which one or two numbers decide
    the median?
  - >-
    Split the numbers into a smaller and a larger half. You need the largest of one and the smallest
    of the other, while numbers keep coming.
  - >-
    Keep the smaller half in a max-heap and the larger in a min-heap. Push a new number onto the
    first, and move its top to the second. If the second is now longer, move its top back.

edge_cases:
  - With an even count the median may end in .5, so do not divide as integers.
  - Numbers may be negative, and may repeat.
  - Rising or falling input must not leave one half empty.
  - Asking for the median must not change what is stored.

questions:
  - question: What is the best complexity?
    answer: O(log n) to add a number and O(1) to find the median, in O(n) space.
  - question: Why does each number go through both heaps?
    answer: >-
      Passing it through the first gives the second the right number, whichever that is. It costs a
      little more, and saves the comparisons where most mistakes are made.
  - question: How do I get a max-heap in Python?
    answer: Store the numbers negated in a `heapq` list, and negate them again as they come out.

follow_ups:
  - question: What if all the numbers are from 0 to 100?
    answer: >-
      Count each value in an array, and walk the 101 counts to the middle. Both calls are O(1), and
      so is the space.
  - question: How would you find the median of only the last k numbers?
    answer: >-
      Numbers must also leave. Use two sorted sets, or keep the heaps, note which numbers are due to
      go, and drop each when it comes to a top.
  - question: What if the stream is too long to store?
    answer: >-
      An exact median needs memory that grows with it. Settle for an estimate, from a random sample
      or from a sketch such as t-digest.

variables:
  n: the number of calls

expected_time: O(log n)

approaches:
  - id: sorted_list
    idea: Keep all the numbers in a sorted array.
    steps:
      - Find the place of a new number by binary search, and insert it.
      - Read the median from the middle.
    time: O(n)
    space: O(n)
    why: Each insertion shifts the numbers after it.
    time_why: >-
      The search is O(log n), but making room is O(n). Shifting is so quick that this passes.
    space_why: The array.
    slower: true
  - id: two_heaps
    idea: Keep the smaller half in a max-heap, and the larger half in a min-heap.
    steps:
      - Push the number onto the lower half, and move the largest of that to the upper.
      - If the upper half is now longer, move its smallest back.
      - >-
        With an odd count, the top of the lower half is the median. Otherwise it is the mean of both
        tops.
    time: O(log n)
    space: O(n)
    why: Each number takes a few heap operations.
    time_why: A number causes at most five pushes and pops, and the tops are read in O(1).
    space_why: The two heaps hold every number.
