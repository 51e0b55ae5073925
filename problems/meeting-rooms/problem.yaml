schema: 1
title: Meeting Rooms
difficulty: easy
tags: [intervals, sorting]
pattern: sort and compare neighbours
leetcode: 252
topic: intervals
lists: [blind75, neetcode150]
order: 4
importance: 2

aliases:
  intervals: intervals
signature:
  name: canAttendMeetings
  params:
    - {name: intervals, type: "int[][]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  intervals: {length: [0, 10000], inner_length: [2, 2], min: 0, max: 1000000}

hints:
  - >-
    How would you check a page of a diary for clashes? What makes that easier than checking this
    list?
  - In order of start, a meeting that clashes with any later one also clashes with the very next.
  - Sort by start. The answer is false if some meeting starts before the one before it has ended.

edge_cases:
  - With no meetings, the answer is true.
  - One meeting may start at the moment that another ends.
  - Two meetings with the same start always clash.
  - The two that clash may be far apart in the list.

questions:
  - question: What is the best complexity?
    answer: O(n log n) time, for the sort. Beyond the sort, it takes O(1) space.
  - question: Why is it enough to compare neighbours?
    answer: >-
      If a meeting is still going when some later one starts, it is still going when the next one
      starts, since that is no later.
  - question: What is the simplest test of whether two meetings clash?
    answer: >-
      The later of their starts is before the earlier of their ends. That covers one inside the
      other too.

follow_ups:
  - question: What if meetings are booked one at a time, and each clash must be refused?
    answer: >-
      Keep the accepted ones in a sorted map. Compare a new one with its neighbour on each side, in
      O(log n).
  - question: If they clash, what is the most that one person can attend?
    answer: >-
      Keep taking the meeting that ends first among those that still fit. That is Non-overlapping
      Intervals.

variables:
  n: the number of meetings

expected_time: O(n log n)

approaches:
  - id: every_pair
    too_slow: true
    idea: Test each pair of meetings for a clash.
    steps:
      - Two meetings clash if the later start is before the earlier end.
      - Return true if no pair does.
    time: O(n²)
    space: O(1)
    why: Every pair is tested.
    time_why: With no clash, all n·(n − 1)/2 tests are made.
    space_why: Two indices.
  - id: sort_by_start
    idea: Put the meetings in order, so that only neighbours need comparing.
    steps:
      - Sort the meetings by start.
      - Return false if one starts before the previous one ends, and otherwise true.
    time: O(n log n)
    space: O(n)
    why: After the sort, each meeting takes one comparison.
    time_why: The sort outweighs the single pass.
    space_why: The sorted copy, or the sort's own room.
