schema: 1
title: Minimum Interval to Include Each Query
difficulty: hard
tags: [intervals, sorting, heap]
pattern: sweep line
leetcode: 1851
topic: intervals
lists: [neetcode150]
order: 6
importance: 1
prerequisites: [meeting-rooms-ii]

signature:
  name: minInterval
  params:
    - {name: intervals, type: "int[][]"}
    - {name: queries, type: "int[]"}
  returns: "int[]"
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 7
constraints:
  intervals: {length: [1, 100000], inner_length: [2, 2], min: 1, max: 10000000}
  queries: {length: [1, 100000], min: 1, max: 10000000}

hints:
  - >-
    You have all the queries at once, and need not answer them in the order given. Which order would
    let one reuse the work of the last?
  - >-
    As the queries rise, each interval begins to count at one moment and stops for good at another.
    Of those that count, you want the smallest.
  - >-
    Sort the intervals by left end, and the queries with their indices. For each query, push all
    that have begun on to a min-heap by size. Pop while the top has ended. The top is then the
    answer.

edge_cases:
  - Both ends are included, so [4, 4] has size 1 and holds 4.
  - The answers go in the order of the queries, which may repeat.
  - An interval may begin and end between two queries. So push first, and pop afterwards.
  - A query may lie before all the intervals, after them, or in a gap.

questions:
  - question: What is the best complexity?
    answer: O(n log n + m log m) time and O(n + m) space, for n intervals and m queries.
  - question: The heap may hold intervals that have ended. Is that not wrong?
    answer: >-
      Only the top is ever read. An ended interval lower down does no harm, and is popped if it
      comes to the top. Later queries are no smaller, so it is never wanted again.
  - question: Why not write the best size at every point of the line?
    answer: An interval may cover ten million points, and there may be 100,000 such intervals.

follow_ups:
  - question: What if each query must be answered before the next is known?
    answer: >-
      The answer changes only at a left end, or just after a right end. Run the sweep on those 2n
      points beforehand, and answer a query by binary search among them.
  - question: Could you go through the intervals by size instead?
    answer: >-
      Yes. Smallest first, each answers all the open queries in its range. Keep the open ones in a
      sorted set, and remove each as it is answered.
  - question: How would you count the intervals that hold each query?
    answer: >-
      Sort the left ends and the right ends apart. Take the number of left ends at or before the
      query, less the number of right ends before it.

variables:
  n: the number of intervals
  m or q: the number of queries

expected_time: O(n log n + m log m)

approaches:
  - id: scan_each
    too_slow: true
    idea: For each query, look at every interval.
    steps:
      - Take the size of each interval that holds the query.
      - Give the smallest, or -1 if there is none.
    time: O(n·m)
    space: O(1)
    why: No query learns from another.
    time_why: Each of m queries reads n intervals.
    space_why: The smallest size so far.
  - id: sweep_with_heap
    idea: Answer the queries in rising order, with the intervals that have begun in a heap by size.
    steps:
      - Sort the intervals by left end, and the indices of the queries by value.
      - For each query, push the size and right end of every interval that has now begun.
      - Pop while the top ends before the query.
      - Write the top's size, or -1, at the query's own index.
    time: O(n log n + m log m)
    space: O(n + m)
    why: Each interval is pushed once and popped at most once.
    time_why: Two sorts, and at most 2n operations on a heap of up to n.
    space_why: The two sorted lists and the heap.
