schema: 1
title: Burst Balloons
difficulty: hard
tags: [array, dynamic programming]
pattern: interval DP
leetcode: 312
topic: 2d-dp
lists: [neetcode150]
order: 10
importance: 1
prerequisites: [longest-common-subsequence]

signature:
  name: maxCoins
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 3
random_length: 9
constraints:
  nums: {length: [1, 300], min: 0, max: 100}

hints:
  - >-
    Choosing the first balloon does not split the row, since its two sides then touch. Is there a
    choice that does?
  - >-
    Choose the balloon of a stretch that goes last. Until then it stands between the two sides, so
    they cannot affect each other.
  - >-
    Put a 1 at each end. Let best[left][right] be the most for the balloons strictly between those
    two, which both stay. Try each one as the last, for the product of it and the two ends, plus the
    best of each side. Fill short stretches first.

edge_cases:
  - A single balloon earns its own number.
  - A 0 earns nothing, and nor do its neighbours while it stands.
  - Bursting the smallest first is not always best. In [2,4,3], the largest goes first.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n³) time and O(n²) space are what is expected. There are about n²/2 stretches, and each
      tries up to n balloons.
  - question: Why choose the last balloon, and not the first?
    answer: >-
      After the first, what each side earns depends on the order in the other, so the state is the
      whole set that is left, and there are 2ⁿ of those. The last one has known neighbours, which
      are the two ends of the stretch.
  - question: In what order is the table filled?
    answer: >-
      In any order that puts a stretch after those inside it. Go by growing width, or move the left
      end backwards and the right end forwards.

follow_ups:
  - question: How would you return the order of bursting?
    answer: >-
      Store the best last balloon of each stretch. List the order for its left side, then for its
      right side, and then the balloon itself.
  - question: Can the zeros be dealt with beforehand?
    answer: >-
      Yes. A 0 only spoils the products that it is in, so burst them all first. That can shorten the
      row, but leaves the bound as it is.
  - question: Which other problems have this shape?
    answer: >-
      Multiplying a chain of matrices, cutting a stick at given marks, and splitting a polygon into
      triangles. Each picks the one step that parts a stretch in two.

variables:
  n: the number of balloons

expected_time: O(n³)

approaches:
  - id: memoised
    idea: Try each balloon of a stretch as its last, and remember the best for each stretch.
    steps:
      - Put a 1 at each end of the row.
      - A stretch with nothing between its ends earns 0.
      - >-
        Otherwise try each balloon as the last. Add its product with the ends to the best of each
        side.
    time: O(n³)
    space: O(n²)
    why: Each of O(n²) stretches tries up to n balloons.
    time_why: A stretch is solved once, by a loop over its balloons.
    space_why: The cache has an entry for each pair of ends.
  - id: table
    idea: Fill a table of stretches from the narrowest to the whole row.
    steps:
      - Put a 1 at each end of the row, and start the table at 0.
      - For each width from 2 up, take each pair of ends that far apart.
      - Try each balloon between them as the last, reading both sides from the table.
      - Return the entry for the two added ends.
    time: O(n³)
    space: O(n²)
    why: The same work, with no calls.
    time_why: There are loops over the width, the left end and the last balloon.
    space_why: The table has an entry for each pair of ends.
