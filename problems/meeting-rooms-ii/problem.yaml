schema: 1
title: Meeting Rooms II
difficulty: medium
tags: [intervals, sorting, heap, two pointers]
pattern: sweep line
leetcode: 253
topic: intervals
lists: [blind75, neetcode150]
order: 5
importance: 4
prerequisites: [merge-intervals]

aliases:
  intervals: intervals
signature:
  name: minMeetingRooms
  params:
    - {name: intervals, type: "int[][]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  intervals: {length: [1, 10000], inner_length: [2, 2], min: 0, max: 1000000}

hints:
  - Hand out rooms as the meetings begin. When are you forced to open another?
  - >-
    Only when every room is still busy. So you need to know whether some meeting has ended, and not
    which one.
  - >-
    Sort the starts and the ends separately. For each start, look at the earliest end that you have
    not used. If it is no later, use it and take over that room. Otherwise open a room.

edge_cases:
  - A room is free at the moment that its meeting ends. At equal times, deal with the end first.
  - A long meeting may overlap many that never overlap each other. Two rooms are then enough.
  - Equal meetings each need a room.
  - The busiest moment need not be the last.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n log n) time and O(n) space. Counting the meetings in progress at each start also works,
      but takes O(n²).
  - question: Why may the starts and the ends be sorted apart?
    answer: >-
      The number in progress is the number that have started less the number that have ended. Which
      end belongs to which start makes no difference to that.
  - question: Why is the busiest moment the answer?
    answer: >-
      Fewer rooms could not hold that moment. And no more are needed, since a room is opened only
      when all the others are busy.

follow_ups:
  - question: How would you say which room each meeting gets?
    answer: >-
      Use the heap, with a room's number beside each end. A meeting takes the number that it pops,
      or a new one.
  - question: What if the times are the minutes of one day, and there are millions of meetings?
    answer: >-
      In an array of minutes, add 1 at each start and take 1 at each end. The largest running total
      is the answer, with no sort.
  - question: What if a room needs ten minutes of cleaning after each meeting?
    answer: Add ten to every end first.

variables:
  n: the number of meetings

expected_time: O(n log n)

approaches:
  - id: list_of_ends
    idea: Keep the time when each room comes free in a list, and search it for the earliest.
    steps:
      - Take the meetings in order of start.
      - >-
        Find the earliest end in the list. If it is no later than this start, remove it, as that
        room is used again.
      - Add this meeting's end.
      - The length of the list at the end is the number of rooms.
    time: O(n²)
    space: O(n)
    slower: true
    why: Each meeting looks at every room.
    time_why: If all the meetings overlap, the list grows to n ends, and is read for each meeting.
    space_why: One time for each room, and the sort.
  - id: heap_of_ends
    idea: Keep the time when each room comes free in a min-heap.
    steps:
      - Take the meetings in order of start.
      - >-
        If the earliest end in the heap is no later than this start, pop it. That room is used
        again.
      - Push this meeting's end.
      - The size of the heap at the end is the number of rooms.
    time: O(n log n)
    space: O(n)
    why: A sort, and one push for each meeting.
    time_why: The heap may hold n ends, so a push or a pop takes O(log n).
    space_why: The sorted copy and the heap.
    notes: This is as good in an interview, and is the one to extend if the rooms must be named.
  - id: starts_and_ends
    idea: Sort the starts and the ends apart, and let each end free a room for one later start.
    steps:
      - Sort all the starts, and all the ends.
      - For each start, look at the earliest end that is not yet used.
      - If that end is no later, use it. Otherwise open a room.
    time: O(n log n)
    space: O(n)
    why: Two sorts of plain numbers, and one pass.
    time_why: The two sorts outweigh the single pass.
    space_why: The two sorted lists.
