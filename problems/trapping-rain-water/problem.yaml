schema: 1
title: Trapping Rain Water
difficulty: hard
tags: [array, two pointers, stack]
pattern: two pointers
leetcode: 42
topic: two-pointers
lists: [neetcode150]
order: 5
importance: 4
prerequisites: [container-with-most-water]

signature:
  name: trap
  params:
    - {name: height, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 16
constraints:
  height: {length: [1, 20000], min: 0, max: 100000}

hints:
  - Forget whole pools. How deep is the water above one bar?
  - >-
    It rises to the lower of two heights: the tallest bar to its left, and the tallest to its right.
    Can you know both without a scan for each bar?
  - >-
    Two tables of running maxima will do. To do without them, close in from both ends, and keep the
    tallest bar seen from each. On the side where that is lower, the level is already certain.

edge_cases:
  - Fewer than three bars hold nothing, and nor does a single hill.
  - A small peak within a larger pool is under water.
  - The last pool may end at a bar that is lower than the one where it began.
  - The total can come close to 2·10^9, which just fits in 32 bits.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, with two pointers. The two tables are a good first answer.
  - question: How can the level be known before the bars in the middle are seen?
    answer: >-
      Say that the tallest seen from the left is the lower of the two. For the left pointer's bar it
      is the true left maximum. Unseen bars can only raise the right maximum, which is already high
      enough.
  - question: Why not fill it a level at a time?
    answer: That takes a pass for each unit of height, and there may be 100,000 of them.

follow_ups:
  - question: What if the bars arrive one at a time?
    answer: >-
      Keep a stack of indices whose heights fall. A taller bar pops each lower one as a floor, and
      adds the layer of water between itself and the new top. Each bar is pushed and popped once.
  - question: What if the heights form a grid?
    answer: >-
      Put the border cells in a min-heap. Take the lowest, fill its unseen neighbours up to its
      level, and push each at its own height or that level, whichever is greater.
  - question: What if the bars have different widths?
    answer: The levels stay the same. Multiply each depth by the width of its bar.

variables:
  n: the number of bars

expected_time: O(n)

approaches:
  - id: scan_both_ways
    idea: For each bar, look for the tallest on each side.
    steps:
      - Scan left and right from the bar, counting the bar itself on both sides.
      - The water stands at the lower of the two heights found.
      - Add that level, less the bar's height.
    time: O(n²)
    space: O(1)
    why: Each bar scans all the others.
    time_why: There are n scans of n bars.
    space_why: Two heights, and the total.
    too_slow: true
  - id: two_tables
    idea: Work out the tallest bar on each side of every index in advance.
    steps:
      - Make a table of the running maximum from the left.
      - Make another from the right.
      - At each bar, add the lower of its two entries, less its height.
    time: O(n)
    space: O(n)
    why: A running maximum takes the place of each scan.
    time_why: Three passes over the bars.
    space_why: The two tables.
  - id: both_ends
    idea: Close in from both ends, always settling the side whose wall is lower.
    steps:
      - Put a pointer at each end. A side's wall is the tallest bar that its pointer has reached.
      - The lower wall is the level of the water at its own pointer.
      - Add that wall less the bar there, and move that pointer inwards.
      - The pointers meet on a tallest bar, which holds nothing.
    time: O(n)
    space: O(1)
    why: Each step settles one bar.
    time_why: The pointers meet after n-1 steps.
    space_why: Two indices, two walls and the total.
