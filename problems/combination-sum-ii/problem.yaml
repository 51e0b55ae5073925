schema: 1
title: Combination Sum II
difficulty: medium
tags: [recursion, backtracking]
pattern: combinations
leetcode: 40
topic: backtracking
lists: [neetcode150, backtracking]
order: 7
importance: 2
prerequisites: [combination-sum, subsets-ii]

signature:
  name: combinationSum2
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
  candidates: {length: [1, 100], min: 1, max: 50}
  target: {min: 1, max: 30}

hints:
  - With [2,2,2] and a target of 4, a plain search finds [2,2] three times. Where do its paths split?
  - >-
    Sort, so that equal values sit together. Two equal values tried for the same place in a
    combination lead to the same results.
  - >-
    Recurse on a start index and the amount left, and go on from i+1. In the loop, skip candidate i
    if i > start and it equals the one before. Stop at the first that is more than the amount left.

edge_cases:
  - A hundred 1s with target=30 have one combination, but about 3·10²⁵ ways to pick it.
  - Equal values may share a combination, as often as the list has them.
  - If the whole list adds up to less than the target, return [].
  - A candidate may be bigger than the target, and the list need not be sorted.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·2ⁿ) time is the usual bound: there are 2ⁿ subsets, and copying one takes O(n). A small
      target cuts the search to far less. It needs O(n) space beside the answer.
  - question: Which pattern is this?
    answer: >-
      Backtracking over combinations with repeated values: sort, and try each value only once for
      each place.
  - question: Is there a brute force?
    answer: >-
      Yes. Try every subset, and put those with the right sum, sorted, in a set. It is correct, but
      never finishes on a hundred 1s, because it drops a repeat only after finding it.

follow_ups:
  - question: Why does the skip test i > start, and not i > 0?
    answer: >-
      At i = start, the equal value before it is the one just picked, so taking this one makes a
      new combination such as [2,2]. Past start, that value was tried for this same place.
  - question: What would you change if only the number of combinations were wanted?
    answer: >-
      Group equal values, and keep a count for each sum. For a value v with k copies, the new count
      for s adds up the old counts for s, s−v, and so on down to s−k·v.
  - question: What if candidates could be negative?
    answer: >-
      The answer is still finite, but the search cannot stop on reaching or passing the target.
      Prune with the least and the most that the remaining entries can add.

variables:
  n: the number of candidates
  target or t: the target

approaches:
  - id: sum_sets
    idea: Keep a set of combinations for every sum, and offer each entry to all of them.
    steps:
      - Sort, so that equal combinations are equal lists.
      - Begin with the empty combination, for the sum 0.
      - For each entry c, go down through the sums, and extend those for s−c into s.
      - The sets drop repeats, and the one for the target is the answer.
    time: O(n·2ⁿ)
    space: O(n·2ⁿ)
    why: Every smaller sum is kept, and repeats are built and dropped.
    time_why: Each entry at most doubles the combinations, and each is copied and hashed in O(n).
    space_why: The sets hold every combination that does not pass the target.
  - id: copy_counts
    idea: Group equal values, and choose how many copies of each to take.
    steps:
      - Count how often each value appears, and take the values in rising order.
      - Go on to the next value with no copies of this one, then one, and so on while they fit.
      - Take all those copies back.
      - When nothing is left, copy the picks into the answer.
    time: O(n·2ⁿ)
    space: O(n)
    why: Different counts give different combinations, so none repeats.
    time_why: At worst all values differ, and each is taken or left. Copying a result is O(n).
    space_why: The counts, the current picks, and a level of recursion for each value.
  - id: skip_repeats
    idea: Sort, and try each value only once for each place in the combination.
    steps:
      - Sort the candidates.
      - Try each from the start index on, until one is more than the amount left.
      - Skip it if the same value was just tried for this place.
      - Add it, search from the next index, and take it back.
      - When nothing is left, copy the picks into the answer.
    time: O(n·2ⁿ)
    space: O(n)
    why: Each combination within the target is visited once.
    time_why: There are at most 2ⁿ different combinations, and each call loops or copies in O(n).
    space_why: The current picks, and a recursion that is as deep.
