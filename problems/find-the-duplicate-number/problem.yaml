schema: 1
title: Find the Duplicate Number
difficulty: medium
tags: [array, two pointers, binary search]
pattern: fast and slow pointers
leetcode: 287
topic: linked-list
lists: [neetcode150]
order: 8
importance: 2
prerequisites: [linked-list-cycle]

signature:
  name: findDuplicate
  params:
    - {name: nums, type: "int[]"}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  nums: {length: [2, 100001], min: 1, max: 100000}

hints:
  - >-
    Every value is also a valid index. What happens if you start at index 0, and keep jumping to the
    index that you read?
  - >-
    The jumps must run into a cycle. No value is 0, so the start is outside it. The index where you
    enter it is reached from two places, so two places hold it as their value.
  - >-
    Move one pointer a jump at a time and another two at a time, until they meet. Then send one back
    to index 0, and move both a jump at a time. They meet again at the repeated value.

edge_cases:
  - >-
    The value may appear many times, and then some of 1 to n are missing. Sums and XOR do not find
    it.
  - Every number may be the same.
  - A value may equal its own index, which is a cycle of one.
  - The pointers first meet somewhere on the cycle, and that need not be the answer.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, with the array left as it is.
  - question: Why does the second meeting happen at the entrance?
    answer: >-
      Say that the slow pointer has made s jumps when they first meet. The fast one has made s more
      and is in the same place, so s jumps are a whole number of laps. From then on the slow pointer
      is always s jumps ahead of the new one, so the two are together as soon as the new one enters
      the cycle.
  - question: May I sort, or mark values by making them negative?
    answer: >-
      Both change the array, which the statement forbids, and sorting a copy takes O(n) space. The
      judge sees only your answer, but an interviewer will hold you to the rules.

follow_ups:
  - question: Why must some value repeat?
    answer: >-
      There are n + 1 places and only n different values to fill them. That is the pigeonhole
      principle.
  - question: What if you may change the array?
    answer: >-
      For each value v, make the number at index v negative. The value that finds its place negative
      already is the repeat. That is O(n) time and O(1) space.
  - question: What if several values repeat, and any of them will do?
    answer: >-
      All three approaches still work. The entrance of the cycle is still reached from two places.

variables:
  n: the largest value allowed, which is one less than the length of nums

expected_time: O(n)

approaches:
  - id: every_pair
    idea: Compare each number with every later one.
    steps:
      - Take each position in turn.
      - If a later position holds the same number, return it.
    time: O(n²)
    space: O(1)
    why: There are about n²/2 pairs.
    time_why: If the two copies come last, every other pair is compared before them.
    space_why: Two indices.
    too_slow: true
  - id: count_and_halve
    idea: Binary search the values, by counting how many numbers are at most the middle one.
    steps:
      - Start with the values 1 to n.
      - Count the numbers that are at most the middle value.
      - >-
        If there are more than that value, the repeat is in the lower half. Otherwise it is in the
        upper.
    time: O(n log n)
    space: O(1)
    why: About log n passes over the array.
    time_why: Each pass counts n + 1 numbers, and halves the range of values.
    space_why: The ends of the range, and a count.
  - id: seen_set
    idea: Remember each number, until one comes again.
    steps:
      - Walk along the array, and add each number to a set.
      - Return the first that is in the set already.
    time: O(n)
    space: O(n)
    why: One pass, with a set.
    time_why: Each look-up takes O(1) on average.
    space_why: The set may hold n numbers before one repeats.
    notes: It gives the right answers, but breaks the demand for O(1) extra space.
  - id: cycle_entrance
    idea: Treat the array as a linked list, and find where its cycle begins.
    steps:
      - From index 0, move a slow pointer one link at a time and a fast one two, until they meet.
      - Start a third pointer at index 0.
      - Move it and the slow one a link at a time. The index where they meet is the answer.
    time: O(n)
    space: O(1)
    why: Two walks along a path of at most n + 1 indices.
    time_why: The slow pointer is caught within its first lap, and the second walk is no longer.
    space_why: Three indices.
