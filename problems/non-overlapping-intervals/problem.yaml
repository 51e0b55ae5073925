schema: 1
title: Non-overlapping Intervals
difficulty: medium
tags: [intervals, greedy, sorting]
pattern: earliest end first
leetcode: 435
topic: intervals
lists: [blind75, neetcode150]
order: 3
importance: 3
prerequisites: [merge-intervals]

signature:
  name: eraseOverlapIntervals
  params:
    - {name: intervals, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  intervals: {length: [1, 100000], inner_length: [2, 2], min: -50000, max: 50000}

hints:
  - Removing the fewest is keeping the most. Which interval is it always safe to keep first?
  - The one that ends first leaves the most room for the others, wherever it starts.
  - >-
    Sort by end, and remember where the last interval that you kept ends. Keep the next if it starts
    there or later, and otherwise count it as removed.

edge_cases:
  - Intervals that only touch do not overlap.
  - Of several equal intervals, at most one can stay.
  - The interval that starts first may be a long one that covers all the others.
  - Ends may be negative, so 0 cannot stand for "nothing kept yet".

questions:
  - question: What is the best complexity?
    answer: O(n log n) time, for the sort. Beyond the sort, it takes O(1) space.
  - question: Why is the earliest end always safe?
    answer: >-
      Take any best choice, and swap its first interval for the one that ends earliest of all. That
      ends no later, so the rest still fit, and as many are kept. The same holds for what remains.
  - question: Why not keep the shortest intervals first?
    answer: >-
      A short one can cost two. [4, 6] overlaps both [0, 5] and [5, 10], which could have stayed
      together.

follow_ups:
  - question: What if each interval has a value, and you want to keep the greatest total?
    answer: >-
      The greedy rule fails. In order of end, the best total either skips an interval, or adds it to
      the best among those that end by its start. Binary search finds those, for O(n log n).
  - question: What if the intervals come sorted by start?
    answer: >-
      When the next overlaps the last one kept, count a removal and keep whichever ends sooner. That
      needs no sort.

variables:
  n: the number of intervals

expected_time: O(n log n)

approaches:
  - id: longest_chain
    too_slow: true
    idea: For each interval, find the most that can be kept with it as the last.
    steps:
      - Sort the intervals.
      - An interval's chain is one longer than the longest that ends by its start.
      - Remove all that are not on the longest chain.
    time: O(n²)
    space: O(n)
    why: Each interval looks back at all the earlier ones.
    time_why: There are n·(n − 1)/2 such pairs.
    space_why: One length for each interval.
  - id: earliest_end
    idea: Always keep the interval that ends first among those that still fit.
    steps:
      - Sort the intervals by end.
      - Keep one if it starts no earlier than the last kept one ends.
      - Count the others.
    time: O(n log n)
    space: O(n)
    why: After the sort, each interval takes one comparison.
    time_why: The sort outweighs the single pass.
    space_why: The sorted copy, or the sort's own room.
