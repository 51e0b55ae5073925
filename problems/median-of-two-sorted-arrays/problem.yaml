schema: 1
title: Median of Two Sorted Arrays
difficulty: hard
tags: [array, binary search, divide and conquer]
pattern: binary search on a cut
leetcode: 4
topic: binary-search
lists: [neetcode150]
order: 7
importance: 2
prerequisites: [search-in-rotated-sorted-array]

signature:
  name: findMedianSortedArrays
  params:
    - {name: nums1, type: "int[]"}
    - {name: nums2, type: "int[]"}
  returns: double
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 12
constraints:
  nums1: {length: [0, 1000], min: -1000000, max: 1000000, sorted: true}
  nums2: {length: [0, 1000], min: -1000000, max: 1000000, sorted: true}

hints:
  - >-
    The median splits all the numbers into a lower and an upper half. What does the lower half look
    like within each array?
  - >-
    It is the start of one array and the start of the other. Its size is known, so choosing how many
    come from one array fixes how many come from the other. How can you tell that a choice is right?
  - >-
    The cuts are right if the last number before each is at most the first number after the other.
    Binary search the cut in the shorter array: if its last number is too large, move it left, and
    if the other's is, move it right.

edge_cases:
  - Either array may be empty, but not both.
  - One array may lie wholly below the other, so a cut may be at either end.
  - With an even count the median may end in .5, so do not divide as integers.
  - The two middle numbers may be equal, or both come from the same array.

questions:
  - question: What is the best complexity?
    answer: O(log(min(m, n))) time and O(1) space, which is a little better than is asked for.
  - question: Why search the shorter array?
    answer: >-
      Any cut in it leaves a count that the longer one can supply. The other way round, the second
      cut could fall outside its array. It also takes fewer steps.
  - question: What if there is nothing on one side of a cut?
    answer: >-
      Take a missing number on the left as minus infinity, and one on the right as infinity. It then
      passes every comparison, and is never chosen as a middle number.

follow_ups:
  - question: How would you find the k-th smallest number of the two arrays?
    answer: >-
      Make the lower part hold k numbers, and keep the cut between max(0, k − n) and min(k, m). The
      answer is the larger of the two numbers before the cuts.
  - question: What if there are many sorted arrays?
    answer: >-
      Binary search the value instead. For a guess, count the numbers that are at most it, with one
      binary search in each array. Find the least guess whose count reaches the middle.

variables:
  n: the length of nums2
  m: the length of nums1

expected_time: O(log(m + n))

approaches:
  - id: join_and_sort
    idea: Put all the numbers in one array, sort it, and read the middle.
    steps:
      - Copy both arrays into one, and sort it.
      - With an odd count, return the middle number. Otherwise return the mean of the middle two.
    time: O((m + n) log(m + n))
    space: O(m + n)
    why: All the numbers are sorted afresh.
    time_why: The sort takes the most. One that notices the two sorted runs needs only O(m + n).
    space_why: The joined array.
    notes: It gives the right answers, but breaks the demand for O(log(m + n)) time.
    slower: true
  - id: merge_halfway
    idea: Merge the arrays as far as the middle, without storing the result.
    steps:
      - Take the smaller of the two front numbers, and remember the one taken before it.
      - Stop after one more than half of all the numbers.
      - With an odd count, return the last one taken. Otherwise return the mean of the last two.
    time: O(m + n)
    space: O(1)
    why: It steps through half of the numbers.
    time_why: Each step takes one number, and half of them are taken.
    space_why: Two indices and two numbers.
    notes: It gives the right answers, but breaks the demand for O(log(m + n)) time.
    slower: true
  - id: search_the_cut
    idea: Binary search for how many of the lower half come from the shorter array.
    steps:
      - >-
        Cut the shorter array in the middle of the range. Cut the longer so that half of all the
        numbers, rounded up, lie before the cuts.
      - >-
        If the shorter's last number before its cut is above the longer's first after, move the cut
        left.
      - If the longer's last is above the shorter's first, move it right.
      - >-
        Otherwise the cuts are right. With an odd count, return the largest number before them. With
        an even one, return its mean with the smallest after.
    time: O(log(min(m, n)))
    space: O(1)
    why: One binary search, over the shorter array.
    time_why: Each step reads four numbers, and halves the range of cuts.
    space_why: The cuts are only indices.
