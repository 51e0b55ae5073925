schema: 1
title: Contains Duplicate
difficulty: easy
tags: [array, hash table]
pattern: hash set
leetcode: 217
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 1
importance: 2

aliases:
  names: [hasDuplicate]
signature:
  name: containsDuplicate
  params:
    - {name: nums, type: "int[]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  nums: {length: [1, 100000], min: -1000000000, max: 1000000000}

hints:
  - Suppose that the values are read out to you one at a time. What must you remember?
  - >-
    For each value there is only one question: has it come before? Which structure answers that
    without a scan?
  - >-
    Keep a set of the values so far. If the next one is in it, return true. Otherwise add it, and go
    on.

edge_cases:
  - A single value is no duplicate of itself.
  - The two copies may be far apart.
  - Values may be negative or huge, so they cannot be indices of an array.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time and O(n) space, with a hash set. Any value may be the repeat, so all must be read.
  - question: Is it enough to compare the size of a set of all the values with n?
    answer: >-
      Yes, and that is O(n) too. But it always reads the whole list, while the loop stops at the
      first repeat.
  - question: Why is a list of the values seen too slow?
    answer: >-
      A list is searched from its start, so n look-ups take O(n²). A set goes straight to the place
      where the value would be.

follow_ups:
  - question: What if you have no memory to spare?
    answer: >-
      Sort in place, with heapsort, and compare neighbours. That is O(n log n) time and O(1) space,
      and it changes the input.
  - question: What if the two copies must be at most k places apart?
    answer: >-
      Keep only the last k values in the set. After each step, remove the one that has fallen out of
      reach.
  - question: What if the values do not fit in memory?
    answer: >-
      Deal them into files by their hash. Equal values land in the same file, so each file can be
      checked alone.

variables:
  n: the length of nums

expected_time: O(n)

approaches:
  - id: every_pair
    idea: Compare each value with every later one.
    steps:
      - Take each index in turn.
      - Return true if a later index has the same value.
    time: O(n²)
    space: O(1)
    why: There are n(n-1)/2 pairs.
    time_why: With no repeat, every pair is compared.
    space_why: Two indices.
    too_slow: true
  - id: sorting
    idea: Sort, so that equal values stand side by side.
    steps:
      - Make a sorted copy.
      - Return true if any value equals the next.
    time: O(n log n)
    space: O(n)
    why: The sort costs most.
    time_why: One sort, and then n-1 comparisons.
    space_why: The sorted copy.
  - id: seen_set
    idea: Remember the values so far in a set.
    steps:
      - If the next value is in the set, return true.
      - Otherwise add it.
      - At the end of the list, return false.
    time: O(n)
    space: O(n)
    why: Each value is looked up once.
    time_why: A look-up and an insertion each take O(1) on average.
    space_why: With no repeat, the set holds every value.
