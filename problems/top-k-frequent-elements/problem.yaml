schema: 1
title: Top K Frequent Elements
difficulty: medium
tags: [array, hash table, bucket sort, heap]
pattern: counting
leetcode: 347
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 5
importance: 4
prerequisites: [two-sum]

signature:
  name: topKFrequent
  params:
    - {name: nums, type: "int[]"}
    - {name: k, type: int}
  returns: "int[]"
ignore_order: outer
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 16
constraints:
  nums: {length: [1, 100000], min: -10000, max: 10000}
  k: {min: 1, max: 20001}

hints:
  - First count how often each value occurs. Must all those counts then be put in order?
  - >-
    A count is a whole number from 1 to n. Small whole numbers can be ordered without comparing
    them.
  - >-
    Make a bucket for each count, and put each value into the bucket of its count. Empty the buckets
    from the highest down, until you have k values.

edge_cases:
  - If all the values are equal, their count is n. The buckets must reach that far.
  - Several values of the answer may share a count.
  - k may be the number of different values, so that all are returned.
  - Values may be negative.

questions:
  - question: What is the best complexity?
    answer: O(n) time and space, with a bucket for each count.
  - question: Why a min-heap, when I want the largest counts?
    answer: >-
      The heap holds the best k so far. Its top is the weakest of them, which is the one to drop
      when a better value comes.
  - question: What if two values tie for the last place?
    answer: No input here has such a tie. In an interview, ask which one is wanted.

follow_ups:
  - question: Can you select the k values without buckets, and still in O(n)?
    answer: >-
      Yes, on average. Run quickselect on the different values, by their counts, with a random
      pivot. Its worst case is O(n²).
  - question: What if the values come as a stream, with too many to count?
    answer: >-
      Settle for an estimate. Misra-Gries keeps m counters, and never loses a value that makes up
      more than 1/(m+1) of the stream.
  - question: What if the answer must be in order, with ties going to the smaller value?
    answer: Use the heap, keyed by count and then by the negated value. Pop all k, and reverse them.

variables:
  n: the length of nums
  k: the number of values to return

expected_time: O(n log k)

approaches:
  - id: sort_by_count
    idea: Sort the different values by their counts.
    steps:
      - Count each value.
      - Sort the values, most frequent first.
      - Take the first k.
    time: O(n log n)
    space: O(n)
    why: Up to n different values are sorted.
    time_why: Counting is O(n), and the sort costs most.
    space_why: The counts, and the sorted values.
    notes: This is accepted, but the statement asks for less than O(n log n).
  - id: min_heap
    idea: Keep the best k values so far in a min-heap.
    steps:
      - Count each value.
      - Push each value onto a heap that is ordered by count.
      - Whenever the heap holds more than k, pop the rarest.
    time: O(n log k)
    space: O(n)
    why: The heap never holds more than k+1 values.
    time_why: Each different value costs a push and at most one pop.
    space_why: The counts. The heap adds O(k).
  - id: buckets
    idea: Use each count as an index, so that nothing needs sorting.
    steps:
      - Count each value.
      - Put each value into the bucket of its count, from 1 to n.
      - Take values from the highest bucket down, until there are k.
    time: O(n)
    space: O(n)
    why: No count is more than n.
    time_why: One pass each over the list, the counts and the buckets.
    space_why: The counts, and n+1 buckets.
