schema: 1
title: Min Stack
difficulty: medium
tags: [design, stack]
pattern: running minimum
leetcode: 155
topic: stack
lists: [neetcode150]
order: 2
importance: 3

signature:
  class: MinStack
  methods:
    - name: push
      params:
        - {name: val, type: int}
      returns: void
    - name: pop
      returns: void
    - name: top
      returns: int
    - name: getMin
      returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 24
constraints:
  calls: {length: [2, 30001]}
  val: {min: -2147483648, max: 2147483647}

hints:
  - >-
    One variable for the minimum is enough until that value is popped. What do you need to know
    then?
  - After a pop, the stack is exactly as it was before the matching push. So is its minimum.
  - >-
    Push each value together with the smallest of it and all below it. That is the smaller of the
    value and the minimum stored on top.

edge_cases:
  - The smallest value may be there twice. Popping one copy leaves the minimum as it was.
  - The stack may be emptied and filled again, and must not remember its old minimum.
  - >-
    Any 32-bit value may be pushed, so none can stand for "empty", and the difference of two may
    overflow.

questions:
  - question: What is the best complexity?
    answer: >-
      O(1) for each call, and O(n) space. A growing array is now and then copied, which still
      averages O(1).
  - question: Why not a heap?
    answer: >-
      A heap takes O(log n) a call, and cannot easily remove the latest value. Values leave a stack
      in a known order, so old minimums can simply be kept.
  - question: Searching the stack in getMin was accepted. Is that good enough?
    answer: >-
      No. It takes O(n) a call, and passes only because there are few calls. `kata compare` shows
      how it grows.

follow_ups:
  - question: Can you store fewer minimums?
    answer: >-
      Keep them on a second stack. Push there only a value that is less than or equal to its top,
      and pop there when the value that leaves equals its top. A falling run still needs n.
  - question: How would you build a queue that knows its minimum?
    answer: >-
      Use two of these stacks. Push on to one and pop from the other, moving everything over when
      that is empty. The minimum is the smaller of their two.

variables:
  n: the number of calls

expected_time: O(1)

approaches:
  - id: search
    idea: Keep a plain stack, and search it when the minimum is asked for.
    steps:
      - Push, pop and read the top at the end of a list.
      - For getMin, read the whole list.
    time: O(n)
    space: O(n)
    why: Finding the minimum reads every value.
    time_why: The stack may hold n values. The other methods take O(1).
    space_why: One place for each value.
    notes: This breaks the demand that every call takes O(1).
    slower: true
  - id: minimum_below
    idea: Store with each value the minimum of the stack up to there.
    steps:
      - On a push, pair the value with the smaller of itself and the minimum on top.
      - On a pop, drop the pair. The one below still has the right minimum.
      - Read the value or the minimum from the top pair.
    time: O(1)
    space: O(n)
    why: Every call looks only at the top.
    time_why: A push makes one comparison, and the other calls none.
    space_why: Two numbers for each value.
