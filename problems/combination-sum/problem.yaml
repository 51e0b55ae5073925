schema: 1
title: Combination Sum
difficulty: medium
tags: [recursion, backtracking]
pattern: combinations
leetcode: 39
topic: backtracking
lists: [blind75, neetcode150, backtracking]
order: 6
importance: 4
prerequisites: [subsets]

aliases:
  params: {candidates: nums}
signature:
  name: combinationSum
  params:
    - {name: candidates, type: "int[]"}
    - {name: target, type: int}
  returns: list<list<int>>
ignore_order: all
item: combination
rules: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  candidates: {length: [1, 30], min: 2, max: 40, distinct: true}
  target: {min: 1, max: 40}

hints:
  - Once you have picked a number, what is left is the same problem with a smaller target.
  - >-
    Picking freely finds both [3,5] and [5,3]. Allow only one order: never go back to an earlier
    candidate.
  - >-
    Recurse on a start index and the amount left. After picking candidate i, start from i again,
    since it may repeat. Record a copy at zero, and pop on the way back. If you sort first, the
    loop can stop at the first number that is too big.

edge_cases:
  - target=1 is below every candidate. Return [], not [[]].
  - A candidate equal to the target is a combination by itself.
  - The candidates need not be sorted, so one that is too big says nothing about the next.
  - The longest combination is twenty 2s, for target=40.

questions:
  - question: What is the best complexity?
    answer: >-
      With n candidates, a combination has at most d = target / smallest candidate numbers. The
      search is d deep and at most n wide, and copying a result takes O(d), so O(d·n^d) is the
      usual, generous bound. It needs O(d) space beside the answer.
  - question: Which pattern is this?
    answer: >-
      Backtracking over combinations, with a start index. The one change is that the next call
      starts at the same index, so a number can be picked again.
  - question: Is there a brute force?
    answer: >-
      Yes. Build every sequence that reaches the target, sort each, and put them in a set. It finds
      each combination once for every order of its numbers, which can be thousands of times.

follow_ups:
  - question: What would you change if only the number of combinations were wanted?
    answer: >-
      Keep a count for each sum, with ways[0] = 1. For each candidate c, go up through the sums and
      add ways[s−c] to ways[s]. That is O(n·target) time and O(target) space.
  - question: What breaks if a candidate may be zero or negative?
    answer: >-
      A zero, or a pair that cancels, can be added any number of times, so the answer can be
      endless. You need a limit on the length, and passing the target no longer ends a branch.
  - question: How could you avoid every dead end?
    answer: >-
      First work out, in O(n·target), which amounts the candidates from each index on can make.
      Enter a branch only if its amount can be made, and every branch ends in a result.

variables:
  n: the number of candidates
  target or t: the target
  d: the most numbers that a combination can have

approaches:
  - id: sum_table
    idea: List the combinations for every sum up to the target, one candidate at a time.
    steps:
      - Begin with the empty combination, for the sum 0.
      - For each candidate c, go up through the sums from c to the target.
      - Copy each combination for s−c, add c, and file it under s.
      - The list for the target is the answer.
    time: O(d·n^d)
    space: O(d·n^d)
    why: Every smaller sum is kept too. d is target / smallest candidate.
    time_why: Each combination that does not pass the target is copied once, and has up to d numbers.
    space_why: The table holds all of them at once.
  - id: backtracking
    idea: Pick numbers in rising order, and stop at the first that is too big.
    steps:
      - Sort the candidates.
      - Try each from the start index on, until one is more than the amount left.
      - Add it, search again from the same index, and take it back.
      - When nothing is left, copy the picks into the answer.
    time: O(d·n^d)
    space: O(d)
    why: Only results are copied. d is target / smallest candidate.
    time_why: At most n choices at each of d levels, and O(d) to copy a result.
    space_why: The current picks, and a recursion that is as deep.
