schema: 1
title: Combinations
difficulty: medium
tags: [recursion, backtracking]
pattern: combinations
leetcode: 77
topic: backtracking
lists: [backtracking]
order: 3
importance: 2
prerequisites: [subsets]

signature:
  name: combine
  params:
    - {name: n, type: int}
    - {name: k, type: int}
  returns: list<list<int>>
ignore_order: all
item: combination
rules: true
overflow: error
random_inputs: 1000
constraints:
  n: {min: 1, max: 20}
  k: {min: 1, max: n}

hints:
  - Each combination can be written in many orders. Settle on one, and build only that.
  - >-
    Pick the numbers in rising order. After picking x, what is left is the same problem, with one
    pick fewer and only the numbers above x.
  - >-
    Recurse with the lowest number still allowed, and copy the list once it has k numbers. If m are
    still needed, the next can be at most n−m+1; anything higher leaves too few to finish.

edge_cases:
  - The numbers run from 1 to n, and n itself is one of them.
  - k=1 has n combinations, and k=n has only one.
  - n=20 with k=20 has one combination, but a search that never prunes makes a million calls.

questions:
  - question: What is the best complexity?
    answer: >-
      O(k·C(n,k)) time, which is the size of the answer: C(n,k) = n!/(k!·(n−k)!) combinations, of k
      numbers each.
  - question: How is this different from Subsets?
    answer: >-
      It is the same tree, cut off at depth k. Only the lists at that depth are recorded.
  - question: Does the pruning matter?
    answer: >-
      Yes, when k is near n. Without it the search visits every subset of up to k numbers, nearly
      2ⁿ of them. With it, every call leads to at least one combination.

follow_ups:
  - question: What changes if a number may be picked more than once?
    answer: >-
      Go on from the same number instead of the next, and let the loop run to n. There are then
      C(n+k−1, k) combinations.
  - question: How would you find the i-th combination in sorted order without listing the others?
    answer: >-
      C(n−x, k−1) combinations start with x. Take those counts off i, for x = 1, 2 and so on, until
      i falls inside one. That fixes the first number; repeat for the rest.
  - question: How would you write it as an iterator?
    answer: >-
      Keep only the current combination. To advance, raise the rightmost number that has room, and
      reset those after it to follow on by ones. That is O(k) a step.

variables:
  n: how many numbers there are
  k: how many are chosen

approaches:
  - id: bitmask
    idea: Go through every subset as a mask, and keep those with exactly k bits set.
    steps:
      - Take each mask of n bits in turn.
      - Pass over it unless exactly k bits are set.
      - Bit i stands for the number i+1.
    time: O(n·2ⁿ)
    space: O(1)
    why: All 2ⁿ masks are tried, whatever k is.
    time_why: Every mask is tested, and each one that is kept is read bit by bit.
    space_why: A mask and an index; each combination is built straight into the answer.
  - id: odometer
    idea: Step from each combination to the next in sorted order, with no recursion.
    steps:
      - Start from 1, 2, …, k.
      - Find the rightmost number that is below the highest its place allows.
      - Raise it by one, and make the numbers after it follow on by ones.
      - Stop when no number can rise.
    time: O(k·C(n,k))
    space: O(k)
    why: Each step costs O(k), and gives a new combination.
    time_why: Finding, resetting and copying each take up to k steps for a combination.
    space_why: The current combination.
  - id: backtracking
    idea: Pick numbers in rising order, and never one so high that too few are left.
    steps:
      - With k numbers picked, copy the list into the answer.
      - Otherwise try each number above the last one, up to n−m+1 when m are still needed.
      - Add it, pick the rest, and take it back.
    time: O(k·C(n,k))
    space: O(k)
    why: No branch is a dead end, and each answer is k long.
    time_why: Every call leads to a combination, and each of those takes at most k calls and a copy.
    space_why: The shared list, and a recursion that is k deep.
