schema: 1
title: Largest Rectangle in Histogram
difficulty: hard
tags: [array, stack]
pattern: monotonic stack
leetcode: 84
topic: stack
lists: [neetcode150]
order: 7
importance: 2
prerequisites: [daily-temperatures]

signature:
  name: largestRectangleArea
  params:
    - {name: heights, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 18
constraints:
  heights: {length: [1, 100000], min: 0, max: 10000}

hints:
  - The best rectangle is exactly as tall as one of its bars. Given that bar, how wide can it be?
  - >-
    It spreads to the nearest lower bar on each side. Going from the left, a low bar is that right
    limit for all the taller bars that still lack one.
  - >-
    Keep a stack of indices whose heights rise. When a bar is no taller than the top, pop the top.
    Its rectangle lies between the new top and this bar. A bar of height 0 after the last empties
    the stack.

edge_cases:
  - If the bars only rise, all are still on the stack at the end, and must be measured then.
  - A bar's rectangle spreads left too, over taller bars that were popped before.
  - If a pop empties the stack, the rectangle starts at the very first bar.
  - A bar of height 0 splits the chart in two.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(n) space.
  - question: What happens to bars of equal height?
    answer: >-
      The earlier one is popped by the later, and measured too narrow. That does no harm, since the
      last of them spreads back over the others and gets the full width.
  - question: Why do two pointers from the ends not work, as in Container With Most Water?
    answer: >-
      There only the two ends set the height. Here the lowest bar between them does, so the ends do
      not tell you which one to give up.

follow_ups:
  - question: How would you find the largest rectangle of 1s in a grid of 0s and 1s?
    answer: >-
      For each row, let a column's height be the run of 1s that ends there. Run this on each row's
      heights. The time is proportional to the number of cells.
  - question: Could you divide and conquer?
    answer: >-
      The best rectangle crosses the lowest bar, or lies to one side of it. That is O(n²) on sorted
      bars, or O(n log n) with a structure that finds the minimum of a range.
  - question: What if the bars have different widths?
    answer: >-
      Keep running totals of the widths, and take a difference of two totals where you took one of
      two indices.

variables:
  n: the number of bars

expected_time: O(n)

approaches:
  - id: spread
    too_slow: true
    idea: From each bar, spread both ways until a lower bar is in the way.
    steps:
      - Walk left, and then right, over the bars that are at least as tall.
      - Multiply the width by the bar's height, and keep the largest.
    time: O(n²)
    space: O(1)
    why: Each bar may walk over all the others.
    time_why: With equal heights, each of the n walks covers the whole chart.
    space_why: Two edges and the best area.
  - id: rising_stack
    idea: Keep the bars that can still spread right on a stack, and measure each as it is popped.
    steps:
      - Go through the bars, and then one more of height 0.
      - While the top of the stack is at least as tall as this bar, pop it.
      - Its rectangle runs from just after the new top, or from the start, to just before this bar.
      - Push this bar's index.
    time: O(n)
    space: O(n)
    why: Each bar is pushed once and popped once.
    time_why: A pop finds both edges of a rectangle in O(1).
    space_why: If the bars only rise, all are on the stack at once.
