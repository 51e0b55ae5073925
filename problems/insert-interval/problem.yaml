schema: 1
title: Insert Interval
difficulty: medium
tags: [array, intervals]
pattern: merging intervals
leetcode: 57
topic: intervals
lists: [blind75, neetcode150]
order: 1
importance: 3
prerequisites: [merge-intervals]

signature:
  name: insert
  params:
    - {name: intervals, type: "int[][]"}
    - {name: newInterval, type: "int[]"}
  returns: "int[][]"
item: interval
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  intervals: {length: [0, 10000], inner_length: [2, 2], min: 0, max: 100000}
  newInterval: {length: [2, 2], min: 0, max: 100000}

hints:
  - Draw the intervals on a line, and the new one above them. Which ones does it leave alone?
  - >-
    The list falls into three runs, any of which may be empty. Some end before the new interval,
    some meet it, and some start after it.
  - >-
    Copy intervals while they end before the new one starts. Then, while they start no later than it
    ends, widen it to cover them. Add it, and copy the rest.

edge_cases:
  - The list may be empty.
  - The new interval may meet nothing, and belong first, last or in a gap.
  - It may lie wholly inside an old one, so both its start and its end may have to move.
  - Sharing a single point is enough to merge. [1, 2] and [3, 4] share none.

questions:
  - question: What is the best complexity?
    answer: O(n) time, and O(1) space besides the answer.
  - question: The list is sorted. Would binary search make it O(log n)?
    answer: >-
      It finds both ends of the run to merge in O(log n). Building the answer, or closing the gap in
      an array, still takes O(n).
  - question: May I change the lists that I am given?
    answer: Yes. Only what you return is judged. In an interview, ask first.

follow_ups:
  - question: What if intervals are inserted again and again?
    answer: >-
      Keep them in a sorted map from start to end. An insert looks up its place, and removes those
      that it swallows. Each is removed only once, so inserts average O(log n).
  - question: How would you remove an interval instead?
    answer: >-
      The three runs are the same. Of the middle one, keep only what sticks out at either end. That
      may split one interval in two.

variables:
  n: the number of intervals

expected_time: O(n)

approaches:
  - id: sort_and_merge
    idea: Add the new interval, and merge the list as if nothing were known about it.
    steps:
      - Sort all the intervals by start.
      - Extend the last one of the answer if the next meets it, and otherwise add the next.
    time: O(n log n)
    space: O(n)
    why: It sorts a list that was nearly in order.
    time_why: That is the bound of a sort. Python's notices the order, and takes O(n) here.
    space_why: The sorted copy.
  - id: three_runs
    idea: Copy those before the new interval, absorb those that meet it, and copy the rest.
    steps:
      - Copy each interval that ends before the new one starts.
      - >-
        While the next starts no later than the new one ends, take the smaller start and the larger
        end.
      - Add the widened interval, and copy what remains.
    time: O(n)
    space: O(1)
    why: Each interval is copied or absorbed once.
    time_why: The three loops share one index, which only moves forward.
    space_why: An index and two ends, besides the answer.
