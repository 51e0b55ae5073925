schema: 1
title: Course Schedule
difficulty: medium
tags: [graph, topological sort, depth-first search]
pattern: cycle detection
leetcode: 207
topic: graphs
lists: [blind75, neetcode150]
order: 8
importance: 5
prerequisites: [number-of-islands]

signature:
  name: canFinish
  params:
    - {name: numCourses, type: int}
    - {name: prerequisites, type: "int[][]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  numCourses: {min: 1, max: 2000}
  prerequisites: {length: [0, 5000], inner_length: [2, 2], min: 0, max: 1999, distinct: true}

hints:
  - >-
    Draw an arrow from each course to those that it needs. What does the drawing look like when you
    cannot finish?
  - >-
    You are looking for a cycle. Follow the arrows depth first. Does meeting a course for the second
    time always mean one?
  - >-
    Give each course one of three states, new, on the current path, or cleared. Meeting one that is
    on the path is a cycle. Meeting a cleared one is harmless, and needs no second search.

edge_cases:
  - A pair [a, a] is a cycle by itself.
  - Two routes to the same course are not a cycle.
  - The cycle may be out of reach of course 0.
  - With no pairs, the answer is true.

questions:
  - question: What is the best complexity?
    answer: O(n + m) time and space, for n courses and m pairs.
  - question: I keep a set of the courses on the path. Why do I run out of time?
    answer: >-
      A course that leaves the path is forgotten, and is searched again for every route to it. There
      can be exponentially many. Remember the courses that are cleared.
  - question: Can union-find detect the cycle?
    answer: >-
      No, since it ignores direction. If a needs b and c, and b needs c, it sees a triangle, yet all
      three can be taken.

follow_ups:
  - question: How would you return an order in which to take them?
    answer: >-
      Note each course at the moment when it is cleared. All that it needs has been noted before it.
  - question: Which courses can still be taken when there is a cycle?
    answer: >-
      Those that are neither on a cycle nor wait for one. They are just the courses that the
      counting approach takes before it gets stuck.
  - question: The pairs arrive one at a time. How would you refuse one that makes a cycle?
    answer: >-
      Before accepting [a, b], search from b through what it needs. Refuse the pair if that reaches
      a.

variables:
  n or V: the number of courses
  m or E: the number of prerequisites

expected_time: O(n + m)
approaches:
  - id: search_from_each_course
    idea: Ask of each course in turn whether it needs itself, directly or through others.
    steps:
      - List what each course needs.
      - From one course, search through all that it needs, and all that those need.
      - If the search comes back to that course, return false.
      - Start afresh for the next course.
    time: O(n·(n + m))
    space: O(n + m)
    slower: true
    why: Each course's search may cover the whole graph.
    time_why: There are n searches, and none uses what the others found.
    space_why: The lists hold m pairs, and one search marks up to n courses.
  - id: count_down
    idea: Take courses that wait for nothing, and see whether all get their turn.
    steps:
      - Count what each course waits for, and collect those that wait for nothing.
      - Take one, and lower the count of each course that needs it.
      - Collect any whose count reaches zero.
      - All can be finished if no count is left above zero.
    time: O(n + m)
    space: O(n + m)
    why: Each pair lowers one count, once.
    time_why: A course is taken at most once, and its list is read then.
    space_why: A count and a list for each course.
    notes: This is Kahn's algorithm. Choose it where a chain could be too long for recursion.
  - id: three_states
    idea: Search depth first for a course that leads back to itself.
    steps:
      - Mark a new course as on the path, and search all that it needs.
      - Meeting a course that is on the path means a cycle.
      - If none is met, mark the course as cleared, and never search it again.
      - Start from every course, since the graph may be in pieces.
    time: O(n + m)
    space: O(n + m)
    why: Each course is searched once.
    time_why: A cleared course answers at once, so each pair is followed once.
    space_why: The lists of prerequisites, and calls up to n deep.
