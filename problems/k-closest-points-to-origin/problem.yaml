schema: 1
title: K Closest Points to Origin
difficulty: medium
tags: [array, geometry, heap, sorting]
pattern: heap of size k
leetcode: 973
topic: heap
lists: [neetcode150]
order: 3
importance: 4

signature:
  name: kClosest
  params:
    - {name: points, type: "int[][]"}
    - {name: k, type: int}
  returns: "int[][]"
ignore_order: outer
item: point
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  points: {length: [1, 10000], inner_length: [2, 2], min: -10000, max: 10000}
  k: {min: 1, max: 10000}

hints:
  - You only compare distances, and never return one. Do you need the square root?
  - >-
    Sorting puts all the points in order, which is more than is asked. If you hold the best k so
    far, which of them does a new point have to beat?
  - >-
    Keep a max-heap by x² + y². Push each point, and pop the farthest whenever the heap holds more
    than k.

edge_cases:
  - k may be the number of points, and then all are returned.
  - Different points may be equally far away, so the distance cannot be the key of a map.
  - A point may be listed twice, and then counts twice.
  - Two large distances may differ by less than a 32-bit float can tell.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) on average, by quickselect. The usual answer is the heap, at O(n log k) time and O(k)
      space, which holds on every input.
  - question: Why a max-heap, when I want the closest?
    answer: >-
      The heap holds the points that are kept, and its top is the next to be thrown out. That must
      be the farthest of them.
  - question: Can x² + y² overflow?
    answer: Not here. It is at most 2·10⁸, which fits in 32 bits.

follow_ups:
  - question: How would you reach O(n)?
    answer: >-
      Partition the points round the distance of a random one, and go on only in the part that holds
      place k. At the end the first k are the answer. An unlucky run takes O(n²).
  - question: What if the points do not fit in memory?
    answer: >-
      The heap reads each point once and keeps k, so it works on a stream. With several machines,
      each finds its own k closest, and one more pass picks from those.
  - question: What if there are many queries, each from a different centre?
    answer: >-
      Build a k-d tree once. A search can then skip each region that is farther away than the top of
      its heap.

variables:
  n: the number of points
  k: how many are returned

expected_time: O(n log n)

approaches:
  - id: sorting
    idea: Sort the points by their distance, and take the first k.
    steps:
      - Sort by x² + y², which gives the same order as the distance.
      - Return the first k.
    time: O(n log n)
    space: O(n)
    why: It sorts all the points.
    time_why: The sort does the same work however small k is.
    space_why: The sorted copy, and a key for each point.
  - id: max_heap
    idea: Keep the k closest so far in a heap, with the farthest of them on top.
    steps:
      - Push each point, ordered by x² + y².
      - If the heap now holds more than k, pop the farthest.
      - Return what is left in the heap.
    time: O(n log k)
    space: O(k)
    why: Each point passes through a heap of size k.
    time_why: A point is pushed once and popped at most once, at O(log k) each.
    space_why: The heap never holds more than k + 1 points.
