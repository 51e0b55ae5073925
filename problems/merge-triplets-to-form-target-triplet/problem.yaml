schema: 1
title: Merge Triplets to Form Target Triplet
difficulty: medium
tags: [array, greedy]
pattern: take all that is safe
leetcode: 1899
topic: greedy
lists: [neetcode150]
order: 6
importance: 1

signature:
  name: mergeTriplets
  params:
    - {name: triplets, type: "int[][]"}
    - {name: target, type: "int[]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 7
constraints:
  triplets: {length: [1, 100000], inner_length: [3, 3], min: 1, max: 1000}
  target: {length: [3, 3], min: 1, max: 1000}

hints:
  - A merge never lowers a number. Which triplets can you therefore never use?
  - Any that is above the target in some place. Can using one of the others ever do harm?
  - >-
    It cannot. So merge every triplet that is nowhere above the target, and see whether the result
    is the target.

edge_cases:
  - A triplet that is right in two places is still useless if it is too large in the third.
  - The three numbers may come from one triplet, from two or from three.
  - There may be no usable triplet at all.
  - The right number in the wrong place does not help.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why is there no need to choose among the triplets?
    answer: >-
      Merging a safe triplet can only move a number towards the target, and never past it. If some
      set of them works, then so do all of them together.
  - question: Does the order of the merges matter?
    answer: >-
      No. The result is the largest number in each place, over all the triplets that went into it.

follow_ups:
  - question: How many merges are needed, at most?
    answer: Two. One safe triplet for each place is enough.
  - question: How would you find the fewest triplets that do it?
    answer: >-
      Give each safe triplet a mask of the places where it equals the target. There are only eight
      masks, so try each one, each pair and each three.
  - question: What if each had k numbers in place of three?
    answer: The same pass takes O(n·k). Finding the fewest becomes set cover, which is NP-hard.

variables:
  n: the number of triplets

expected_time: O(n)

approaches:
  - id: three_searches
    idea: For each place, look for a safe triplet that has the target's number there.
    steps:
      - Call a triplet safe if it is nowhere above the target.
      - For each of the three places, search for a safe triplet that equals the target there.
      - Succeed if all three searches do.
    time: O(n)
    space: O(1)
    why: At most three passes.
    time_why: Each search looks at a triplet once.
    space_why: Nothing is stored.
  - id: merge_safe
    idea: Merge every triplet that is nowhere above the target.
    steps:
      - Start with three zeros.
      - Skip a triplet that is above the target in any place.
      - Merge each of the others in, and compare the result with the target.
    time: O(n)
    space: O(1)
    why: One pass, with three numbers.
    time_why: Each triplet costs three comparisons, and at most one merge.
    space_why: Only the merged triplet is kept.
