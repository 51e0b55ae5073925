schema: 1
title: Kth Largest Element in an Array
difficulty: medium
tags: [array, heap, quickselect, sorting]
pattern: selection
leetcode: 215
topic: heap
lists: [neetcode150]
order: 4
importance: 5

signature:
  name: findKthLargest
  params:
    - {name: nums, type: "int[]"}
    - {name: k, type: int}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  nums: {length: [1, 100000], min: -10000, max: 10000}
  k: {min: 1, max: 100000}

hints:
  - >-
    Sorting finds the place of every number, and you need only one. How many numbers must you
    remember as you read?
  - >-
    A min-heap of the k largest so far has the answer on top. To do better, pick a number and count
    how many are larger. What does that rule out?
  - >-
    Split the numbers into those larger than a random pivot, those equal to it, and those smaller.
    If place k falls among the equal ones, you are done. Otherwise go on in the one part that holds
    it.

edge_cases:
  - Equal numbers each take a place, so do not remove repeats.
  - k = 1 asks for the largest, and k = n for the smallest.
  - On sorted input, a pivot that is always first or last makes quickselect O(n²).
  - So do many equal numbers, if the partition puts them all on one side.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time on average and O(1) space, by quickselect. The heap takes O(n log k) on every input.
  - question: Should I write the heap or quickselect?
    answer: >-
      Offer both. The heap is hard to get wrong, leaves the input alone and works on a stream. Be
      ready to write quickselect when you are asked for linear time.
  - question: Why does my quickselect run out of time?
    answer: >-
      Some input makes each round remove only a number or two. Choose the pivot at random, and set
      aside all the numbers that equal it.

follow_ups:
  - question: Can it be O(n) in the worst case?
    answer: >-
      Yes. Take the median of each group of five, and use the median of those as the pivot. Every
      round then removes about 30% or more, though it is slower in practice.
  - question: Can you use the small range of the values?
    answer: >-
      Count each of the 20,001 values, and walk down from the largest until the counts add up to k
      or more.
  - question: What if k is nearly n, and you use a heap?
    answer: Look for the (n − k + 1)th smallest instead, with a max-heap of that size.

variables:
  n: the length of the array
  k: the rank that is asked for

expected_time: O(n log k)

approaches:
  - id: sorting
    idea: Sort the numbers, and count k from the end.
    steps:
      - Sort a copy of the array.
      - Return the number at index n − k.
    time: O(n log n)
    space: O(n)
    why: It puts every number in its place.
    time_why: The sort.
    space_why: The sorted copy.
    notes: It passes, but expect to be asked for a way that does not sort.
  - id: min_heap
    idea: Keep the k largest so far in a min-heap.
    steps:
      - Push each number.
      - If the heap now holds more than k, pop its smallest.
      - At the end, the top is the answer.
    time: O(n log k)
    space: O(k)
    why: Each number passes through a heap of size k.
    time_why: A number is pushed once and popped at most once, at O(log k) each.
    space_why: The heap never holds more than k + 1 numbers.
  - id: quickselect
    idea: Partition as quicksort does, but follow only the part that holds the answer.
    steps:
      - In falling order, the answer would be at index k − 1.
      - >-
        Pick a random pivot. Move larger numbers to the front of the range, and smaller ones to the
        back.
      - If the index is among the numbers between, which equal the pivot, return the pivot.
      - Otherwise narrow the range to the part that holds the index, and repeat.
    time: O(n)
    space: O(1)
    why: On average, each round leaves only a fraction of the range.
    time_why: >-
      The rounds cost a shrinking series, like n + n/2 + n/4 and so on. That is the average on any
      input. A run of very bad pivots would take O(n²).
    space_why: A few indices. It reorders the array that it is given.
