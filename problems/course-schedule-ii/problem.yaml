schema: 1
title: Course Schedule II
difficulty: medium
tags: [graph, topological sort]
pattern: topological sort
leetcode: 210
topic: graphs
lists: [neetcode150]
order: 9
importance: 4
prerequisites: [course-schedule]

signature:
  name: findOrder
  params:
    - {name: numCourses, type: int}
    - {name: prerequisites, type: "int[][]"}
  returns: "int[]"
checker: true
item: course
overflow: error
random_inputs: 1000
random_scale: 64
constraints:
  numCourses: {min: 1, max: 2000}
  prerequisites: {inner_length: [2, 2], min: 0, max: 1999, distinct: true}

hints:
  - Which courses could you take first? What does taking one change for the others?
  - >-
    Count for each course how many of its prerequisites are still to be taken. A course is ready
    when its count is zero.
  - >-
    Queue the courses whose count is zero. Take one, add it to the order, and lower the count of
    each course that needs it, queueing those that reach zero. If the order ends up short, there is
    a cycle.

edge_cases:
  - In the pair [a, b], b comes first.
  - A course that is in no pair must be in the order too.
  - A cycle may lie apart from courses that can be taken. The answer is still [].
  - Two paths to one course are not a cycle.

questions:
  - question: What is the best complexity?
    answer: O(n + m) time and space, for n courses and m pairs.
  - question: My order differs from the example. Is it wrong?
    answer: >-
      Not for that. Any order is accepted that has each course once, and after all of its
      prerequisites.
  - question: Why does the depth-first search need three states?
    answer: >-
      A course that is met again may be finished, which is harmless, or still on the current path,
      which is a cycle. One flag for visited cannot tell the two apart.

follow_ups:
  - question: How many terms are needed, if you may take any number of courses at once?
    answer: >-
      Empty the queue a round at a time, and count the rounds. That is the number of courses on the
      longest chain.
  - question: How would you tell whether the order is the only one?
    answer: It is, exactly if the queue never holds two courses at once.
  - question: How would you report the cycle?
    answer: >-
      Use the depth-first search. When it meets a course that is on the current path, the path from
      that course onwards is the cycle.

variables:
  n or V: the number of courses
  m or E: the number of prerequisites

expected_time: O(n + m)
approaches:
  - id: scan_for_ready
    idea: Look through all the courses for one that can be taken, take it, and look again.
    steps:
      - List what each course needs.
      - Find the first course that is not taken, and whose prerequisites all are.
      - If there is none, the rest are held up by a cycle, so return an empty list.
      - Otherwise add it to the order, and repeat until all are taken.
    time: O(n·(n + m))
    space: O(n + m)
    slower: true
    why: Each course that is taken costs a scan of them all.
    time_why: There are n scans, and each may read every course and every pair.
    space_why: The lists hold m pairs, and each course has a mark.
  - id: depth_first
    idea: Take a course only after a search has taken all that it needs.
    steps:
      - Mark the course as on the path, and visit each of its prerequisites.
      - Meeting a course that is on the path means a cycle.
      - Then mark the course as taken, and add it to the order.
    time: O(n + m)
    space: O(n + m)
    why: Each course is opened once, and each pair followed once.
    time_why: A course that is taken is never searched again.
    space_why: The lists of prerequisites, and calls up to n deep.
  - id: ready_queue
    idea: Keep taking a course that has no prerequisite left.
    steps:
      - Count the prerequisites of each course, and list the courses that it opens.
      - Queue the courses whose count is zero.
      - Take one, and lower the counts of those that it opens. Queue any that reach zero.
      - If some course was never queued, return an empty list.
    time: O(n + m)
    space: O(n + m)
    why: Each course is queued once, and each pair lowers one count.
    time_why: Building the lists and emptying the queue each touch a pair once.
    space_why: The lists, the counts and the queue.
