schema: 1
title: "@TITLE@"
difficulty: easy

signature:
  name: "@FUNCTION@"
  params:
    - {name: nums, type: "int[]"}
  returns: int
ignore_order: none # or outer, or all

# Cases are checked against these, and random inputs are drawn from them.
constraints:
  nums: {length: [1, 20], min: -100, max: 100}

hints:
  - Go through the list once, and remember the best so far.

approaches:
  - id: scan
    idea: Keep the largest number seen so far.
    time: O(n)
    space: O(1)
    why: Each number is looked at once.
