schema: 1
title: Subsets II
difficulty: medium
tags: [recursion, backtracking, sorting]
pattern: subsets
leetcode: 90
topic: backtracking
lists: [neetcode150, backtracking]
order: 2
importance: 3
prerequisites: [subsets]

signature:
  name: subsetsWithDup
  params:
    - {name: nums, type: "int[]"}
  returns: list<list<int>>
ignore_order: all
item: subset
rules: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  nums: {length: [1, 10], min: -10, max: 10}

hints:
  - List the subsets of [5,2,5] as if the two fives were different. Which choices lead to a repeat?
  - >-
    A repeat begins when the same value is tried twice for the same place in the subset. Sorting
    puts equal values side by side, where that is easy to notice.
  - >-
    Sort, then search as for Subsets, with a start index. In the loop, skip nums[i] when i > start
    and it equals nums[i−1]. The test against start is what still allows [5,5].

edge_cases:
  - Equal values need not be neighbours in the input, as in [5,2,5].
  - n copies of one value have only n+1 subsets.
  - With no repeats, all 2ⁿ subsets are wanted, the empty one included.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·2ⁿ) time at worst, when nothing repeats. In general the number of subsets is the product
      of count+1 over the values, and a good search makes one call for each.
  - question: Why i > start, and not i > 0?
    answer: >-
      At i = start, an equal number before it is the one just taken, so this makes the subset
      longer. At i > start, that number was tried in this very place, so this would repeat its work.
  - question: Can I just put the subsets in a set?
    answer: >-
      Yes, if you sort first, so that equal subsets look alike. But it builds all 2ⁿ even when few
      differ: ten equal numbers take 1,024 tries for 11 subsets.

follow_ups:
  - question: How would you count the different subsets without listing them?
    answer: >-
      A value that appears c times can be taken 0 to c times, whatever the others do. Multiply c+1
      over all the values.
  - question: What if the values can be hashed, but not sorted?
    answer: >-
      Count them in a hash map. Then decide, for one value after another, how many copies to take.
  - question: What if only the subsets with a given sum are wanted?
    answer: >-
      Carry the sum that is left, and record a subset only when it is zero. If the numbers are all
      positive, leave the sorted loop at the first one that is too large.

variables:
  n: how many numbers there are

approaches:
  - id: mask_and_set
    idea: Build all 2ⁿ subsets of the sorted numbers, and let a set drop the repeats.
    steps:
      - Sort, so that equal subsets come out as equal lists.
      - For each mask of n bits, keep the numbers whose bits are set.
      - Put each list in a hash set, and return what the set holds.
    time: O(n·2ⁿ)
    space: O(2ⁿ)
    why: All 2ⁿ masks are tried, however few subsets differ.
    time_why: Every mask is read and its subset hashed, even if all the numbers are equal.
    space_why: The set has a slot for each different subset.
  - id: counts
    idea: Count each value, and extend every subset so far with each number of its copies.
    steps:
      - Count how often each value appears.
      - Start with only the empty subset.
      - For a value that appears c times, copy each subset so far with 1 to c of it added.
    time: O(n·2ⁿ)
    space: O(n)
    why: Only different subsets are built, at most 2ⁿ.
    time_why: Each different subset is made once, by copying up to n numbers.
    space_why: The table of counts.
  - id: skip_repeats
    idea: Sort and backtrack, and never try one value twice in the same place.
    steps:
      - Sort, so that equal values are neighbours.
      - Copy the current list into the answer.
      - Try each number to the right, unless this loop has just tried an equal one.
      - Add it, explore what can follow, and take it back.
    time: O(n·2ⁿ)
    space: O(n)
    why: One call for each different subset, at most 2ⁿ.
    time_why: Each call records a new subset, and copies up to n numbers to do so.
    space_why: The shared list, and a recursion that is n deep.
