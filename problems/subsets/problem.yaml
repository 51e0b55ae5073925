schema: 1
title: Subsets
difficulty: medium
tags: [recursion, backtracking, bitmask]
pattern: subsets
leetcode: 78
topic: backtracking
lists: [neetcode150, backtracking]
order: 1
importance: 5

signature:
  name: subsets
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
  nums: {length: [1, 10], min: -10, max: 10, distinct: true}

hints:
  - Write out the subsets of [2,5], and then those of [2,5,8]. What did the third number do?
  - >-
    Grow one subset a number at a time. If you only ever add a number from further right than the
    last one, no subset can be reached twice.
  - >-
    Recurse with a start index and a shared list. Each call first copies the list into the answer.
    Then, for each i from start, it adds nums[i], recurses from i+1, and removes it again.

edge_cases:
  - The empty subset always belongs in the answer, and so does the whole list.
  - The numbers may be negative or zero, and need not be sorted.
  - Ten numbers have 1,024 subsets.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·2ⁿ) time. There are 2ⁿ subsets of n/2 numbers on average, so just writing the answer takes
      that long.
  - question: Why is my answer full of empty lists?
    answer: >-
      You stored the working list itself, many times over, and the search emptied it on the way
      back. Store a copy.
  - question: Where is the base case?
    answer: >-
      The loop is the base case: once start passes the end, it has nothing to try. Every call is a
      subset, not only the deepest ones.

follow_ups:
  - question: What changes if the numbers may repeat?
    answer: >-
      Sort them, and within one loop skip a number that equals the one before it. Both would start
      the same subsets.
  - question: How would you hand out subsets one at a time, without storing them?
    answer: >-
      Keep a counter from 0 to 2ⁿ−1, and read its bits as which numbers to keep. The counter is all
      the state, so the work is easy to pause or to split.
  - question: Can each subset differ from the one before by a single number?
    answer: >-
      Yes, in Gray code order, where the i-th mask is i XOR (i >> 1). A running sum then takes O(1)
      a subset.

variables:
  n: how many numbers there are

approaches:
  - id: bitmask
    idea: Count from 0 to 2ⁿ−1, and let the bits of the count say which numbers to keep.
    steps:
      - Take each mask of n bits in turn.
      - Keep nums[i] if bit i is set.
      - The numbers kept are one subset.
    time: O(n·2ⁿ)
    space: O(1)
    why: All n bits of each of the 2ⁿ masks are read.
    time_why: Each of the 2ⁿ masks is read bit by bit, however few bits are set.
    space_why: A mask and an index; each subset is built straight into the answer.
  - id: doubling
    idea: Each new number doubles the answer, since every subset so far may take it or not.
    steps:
      - Start with only the empty subset.
      - For each number, copy every subset found so far.
      - Add the number to the copies, and keep the originals too.
    time: O(n·2ⁿ)
    space: O(1)
    why: Each subset is one copy of a shorter one.
    time_why: Each of the 2ⁿ subsets is made by copying up to n numbers.
    space_why: The answer is the only thing stored.
  - id: backtracking
    idea: Grow one shared list, always with a number from further right, and record every stage.
    steps:
      - Copy the current list into the answer.
      - Try each number to the right of the last one taken.
      - Add it, explore what can follow, and take it back.
    time: O(n·2ⁿ)
    space: O(n)
    why: One call and one copy for each of the 2ⁿ subsets.
    time_why: There is exactly one call for each subset, and it copies up to n numbers.
    space_why: The shared list, and a recursion that is n deep.
