schema: 1
title: Longest Consecutive Sequence
difficulty: medium
tags: [array, hash table]
pattern: hash set
leetcode: 128
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 9
importance: 4
prerequisites: [two-sum]

signature:
  name: longestConsecutive
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  nums: {length: [0, 100000], min: -1000000000, max: 1000000000}

hints:
  - With the values in a set, you can follow a run upwards from any of them. Where is work repeated?
  - A run needs counting only from its first number. How can you tell that a number is the first?
  - >-
    Go through the set, and skip x if x - 1 is in it. Otherwise count x + 1, x + 2 and so on, for as
    long as they are there.

edge_cases:
  - An empty list has the answer 0, and any other at least 1.
  - A repeated value neither lengthens a run nor breaks it.
  - A run may cross zero.
  - The range is too wide for an array with a place for each number.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(n) space, with a hash set.
  - question: How can a loop inside a loop be O(n)?
    answer: >-
      The inner loop starts only at the first number of a run, and runs do not overlap. So all its
      turns together pass each number once.
  - question: Why go through the set, and not the list?
    answer: >-
      The list may hold the first number of a long run thousands of times. The run would be counted
      for each copy, which is O(n²).

follow_ups:
  - question: How would you return the run itself?
    answer: Keep its first number along with the best length. Those two give all the rest.
  - question: What if numbers keep arriving, and the answer is wanted after each?
    answer: >-
      Map the two ends of each run to its length. A new number joins the runs that end just below it
      and start just above it, and only the two new ends need updating. Ignore repeats. Each takes
      O(1).
  - question: What if the numbers must also come in rising order in the list?
    answer: >-
      Read from left to right. The longest run that ends at x is 1 more than the longest so far that
      ends at x - 1. Keep those in a map.

variables:
  n: the length of nums

expected_time: O(n)

approaches:
  - id: from_every_value
    idea: Count upwards from each value, with a set.
    steps:
      - Put the values in a set.
      - From each one, count how many numbers in a row are in the set.
    time: O(n²)
    space: O(n)
    why: A run is counted again from each of its numbers.
    time_why: One run of n numbers takes n + (n-1) + ... + 1 look-ups.
    space_why: The set.
    too_slow: true
  - id: sorting
    idea: Sort the different values, so that each run is in one piece.
    steps:
      - Drop the repeats, and sort.
      - A value that is 1 more than the last lengthens the run. Any other starts a new one.
    time: O(n log n)
    space: O(n)
    why: The sort costs most.
    time_why: One sort, and one pass.
    space_why: The sorted values.
    notes: This is accepted, but the statement asks for O(n).
  - id: from_run_starts
    idea: Count upwards only from a number that starts a run.
    steps:
      - Put the values in a set.
      - Skip each one whose predecessor is in the set.
      - From the others, count up to the first missing number, and keep the best length.
    time: O(n)
    space: O(n)
    why: Each run is counted once.
    time_why: Each number is tested once as a start, and passed once within its run.
    space_why: The set.
