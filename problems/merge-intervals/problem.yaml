schema: 1
title: Merge Intervals
difficulty: medium
tags: [array, intervals, sorting]
pattern: merging intervals
leetcode: 56
topic: intervals
lists: [blind75, neetcode150]
order: 2
importance: 5

signature:
  name: merge
  params:
    - {name: intervals, type: "int[][]"}
  returns: "int[][]"
ignore_order: outer
item: interval
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  intervals: {length: [1, 10000], inner_length: [2, 2], min: 0, max: 10000}

hints:
  - >-
    Two intervals that belong together may be far apart in the list. What order would bring them
    side by side?
  - >-
    In order of start, once an interval begins after all the earlier ones have ended, those are
    finished with.
  - >-
    Sort by start. If the next interval starts no later than the last one of your answer ends, set
    that end to the larger of the two. Otherwise add it as a new one.

edge_cases:
  - An interval inside another must not shorten it.
  - A long interval late in the list may join several that seemed separate.
  - Sharing one end is enough to merge. [1, 2] and [3, 4] share no point, and stay apart.
  - An interval may be a single point.

questions:
  - question: What is the best complexity?
    answer: O(n log n) time, for the sort. The sort also decides the space, which is O(n) in Python.
  - question: Why compare only with the last interval of the answer?
    answer: >-
      The ones before it ended before it began, and every interval still to come starts no earlier
      than it does.
  - question: Could I sort by end instead?
    answer: >-
      Yes, if you then go from right to left. From left to right, a long interval could reach back
      over several that you have already written out.

follow_ups:
  - question: How would you find the free time between the intervals?
    answer: Merge them. Each gap runs from the end of one merged interval to the start of the next.
  - question: The ends are at most 10,000. Can you avoid the sort?
    answer: >-
      Keep an array with the farthest end for each start, and sweep over it. The time is linear in n
      and in the size of the range.
  - question: What if the intervals do not fit in memory?
    answer: >-
      Sort them on disk by start. The merge then reads them once, and holds only the current
      interval.

variables:
  n: the number of intervals

expected_time: O(n log n)

approaches:
  - id: connected_groups
    too_slow: true
    idea: Treat overlaps as the edges of a graph, and cover each connected group with one interval.
    steps:
      - Begin a group with any interval that is left.
      - For each member, move all that overlap it into the group.
      - Add the group's least start and greatest end to the answer.
    time: O(n²)
    space: O(n)
    why: Each interval is compared with all that are left.
    time_why: If none overlap, every pair is tested.
    space_why: The group, and the intervals that are left.
  - id: sort_by_start
    idea: In order of start, each interval either extends the latest merged one or begins the next.
    steps:
      - Sort the intervals by start.
      - If one starts no later than the latest merged interval ends, keep the larger end.
      - Otherwise add it to the answer.
    time: O(n log n)
    space: O(n)
    why: After the sort, each interval takes one comparison.
    time_why: The sort outweighs the single pass.
    space_why: The sorted copy, or the sort's own room.
