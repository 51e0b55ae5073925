schema: 1
title: Partition Equal Subset Sum
difficulty: medium
tags: [array, dynamic programming]
pattern: 0/1 knapsack
leetcode: 416
topic: 1d-dp
lists: [neetcode150]
order: 12
importance: 3
prerequisites: [coin-change]

signature:
  name: canPartition
  params:
    - {name: nums, type: "int[]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 10
constraints:
  nums: {length: [1, 200], min: 1, max: 100}

hints:
  - What must each group add up to? If you find one such group, do you need to look for the other?
  - >-
    There are very many subsets, but few different sums. Keep track of which sums the numbers so far
    can make.
  - >-
    Keep a flag for each sum up to half the total, with only 0 set. For each number, go through the
    sums from high to low, and set one if the sum that is this number less is set.

edge_cases:
  - An odd total cannot be halved.
  - A single number cannot be shared.
  - One number may be more than half of the total, or exactly half.
  - Each number is used once, though equal numbers may each be used.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·t) time and O(t) space, where t is half of the total. That is fast only because the
      numbers are small: with numbers of any size the problem is NP-complete.
  - question: Why must the sums go from high to low?
    answer: >-
      Going upwards, a sum that this number has just made would be extended by the same number
      again. Going downwards, each flag that is read is still from before this number.
  - question: Can I give each number, largest first, to the lighter group?
    answer: No. On [6,6,4,4,4] that puts the two sixes apart, and ends with 14 against 10.

follow_ups:
  - question: Can you make it faster in practice?
    answer: >-
      Keep the flags as the bits of one long integer. A number is then bits |= bits << num, which
      handles a machine word of sums at a time.
  - question: What is the least possible difference between the two groups?
    answer: >-
      Fill the same flags, and take the largest sum that is set, up to half the total. The
      difference is the total less twice that sum.
  - question: What if there are only 40 numbers, but they are huge?
    answer: >-
      List the subset sums of each half of the list, about a million each. For each sum of one half,
      look up what it lacks among those of the other.

variables:
  n: the length of the list
  t or target: half of the total

expected_time: O(n·t)

approaches:
  - id: memo
    idea: Take or leave each number, and remember the answer for each index and remaining sum.
    steps:
      - If the total is odd, return false. Otherwise look for half of it.
      - >-
        With nothing left to make, return true. With too much taken or no numbers left, return
        false.
      - Try taking the number at this index, and leaving it. Store the answer.
    time: O(n·t)
    space: O(n·t)
    why: Each pair of an index and a sum is solved once.
    time_why: There are about n·t such pairs, with two choices each.
    space_why: The memo may hold every pair.
  - id: table
    idea: Fill a table of the sums that the first number can make, the first two, and so on.
    steps:
      - Return false if the total is odd. With no numbers, only the sum 0 can be made.
      - Each number adds a row. A sum is set if the row above has it, or has it less this number.
      - Return whether the last row has half of the total.
    time: O(n·t)
    space: O(n·t)
    why: Each cell is decided from two cells of the row above.
    time_why: There are n rows to fill, of t + 1 sums each.
    space_why: A flag for each count of numbers and each sum.
  - id: sums
    idea: Keep a flag for each sum that the numbers so far can make.
    steps:
      - If the total is odd, return false. Otherwise set the flag for 0.
      - For each number, go from half the total down to that number.
      - Set a sum's flag if the flag for that sum less the number is set.
      - Return the flag for half the total.
    time: O(n·t)
    space: O(t)
    why: Each number makes one pass over the sums.
    time_why: There are n passes of at most t steps.
    space_why: One row of flags, which is updated in place.
