schema: 1
title: Sliding Window Maximum
difficulty: hard
tags: [array, sliding window, queue, heap]
pattern: monotonic queue
leetcode: 239
topic: sliding-window
lists: [neetcode150]
order: 6
importance: 3
prerequisites: [longest-substring-without-repeating-characters]

signature:
  name: maxSlidingWindow
  params:
    - {name: nums, type: "int[]"}
    - {name: k, type: int}
  returns: "int[]"
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  nums: {length: [1, 100000], min: -10000, max: 10000}
  k: {min: 1, max: 100000}

hints:
  - >-
    The hard moment is when the largest number leaves the window. Which of the others could ever
    take its place?
  - >-
    A number with a larger one to its right can never be the largest again, since it leaves first.
    Those that remain fall from left to right.
  - >-
    Keep their indices in a double-ended queue. A new number removes those at the back that are no
    larger, and joins. Remove the front when it leaves the window. The front is then the largest.

edge_cases:
  - With k = 1 the answer is the list itself. With k = n it has one number.
  - Every number may be negative, so 0 is no starting value for a maximum.
  - The largest number may be in the window twice. When one copy leaves, the other still counts.
  - >-
    In a falling list the largest leaves at every step, so searching again only then is still
    O(n·k).

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time and O(k) space. One step may remove many indices, but each index is removed only
      once.
  - question: Why does the queue hold indices and not values?
    answer: >-
      An index says when its number leaves the window. Values work too, if you keep equal ones and
      remove the front whenever it equals the number that leaves.
  - question: Why is the heap O(n log n), and not O(n log k)?
    answer: >-
      A number that has left the window is removed only when it comes to the top. In a rising list
      none ever does, so the heap holds all n.

follow_ups:
  - question: >-
      How would you find the longest stretch whose largest and smallest differ by at most a limit?
    answer: >-
      Keep two such queues, one falling and one rising. Move the left edge while their fronts differ
      by too much.
  - question: Would the queue work for the median of each window?
    answer: >-
      No. Any number may become the median later, so none can be thrown away. Use two heaps or a
      sorted multiset.
  - question: What about the largest in each k × k square of a grid?
    answer: >-
      Run this along each row, and then down each column of the result. The time is proportional to
      the number of cells.

variables:
  n: the length of the list
  k: the width of the window

expected_time: O(n)

approaches:
  - id: scan_each
    too_slow: true
    idea: Search each window for its largest number.
    steps:
      - Cut out the k numbers from each start.
      - Take their maximum.
    time: O(n·k)
    space: O(k)
    why: Each window is read in full.
    time_why: There are n − k + 1 windows of k numbers.
    space_why: The copy of one window.
  - id: heap
    idea: Keep the numbers in a max-heap, and remove those that have left only when they are on top.
    steps:
      - Push each number with its index.
      - While the top's index is before the window, pop it.
      - Once the window is full, the top is its largest.
    time: O(n log n)
    space: O(n)
    why: Each number passes through a heap.
    time_why: There are n pushes and at most n pops, on a heap of up to n.
    space_why: Numbers that have left stay in the heap while a larger one is above them.
  - id: falling_queue
    idea: Keep only the numbers that could still become the largest.
    steps:
      - Remove from the back of the queue each index whose number is no larger than the new one.
      - Add the new index at the back.
      - Remove the front if it has left the window.
      - Once the window is full, the front gives its largest.
    time: O(n)
    space: O(k)
    why: Each index joins the queue once and leaves at most once.
    time_why: All the removals together number at most n.
    space_why: The queue holds only indices of the window.
