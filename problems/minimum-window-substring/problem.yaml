schema: 1
title: Minimum Window Substring
difficulty: hard
tags: [string, counting, sliding window]
pattern: shortest window
leetcode: 76
topic: sliding-window
lists: [blind75, neetcode150]
order: 5
importance: 4
prerequisites: [longest-substring-without-repeating-characters]

signature:
  name: minWindow
  params:
    - {name: s, type: string}
    - {name: t, type: string}
  returns: string
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 20
constraints:
  s: {length: [1, 100000], alphabet: a-zA-Z}
  t: {length: [1, 100000], alphabet: a-zA-Z}

hints:
  - >-
    Suppose that a window holds all of `t`. Which of its edges is worth moving? And which, when it
    does not?
  - >-
    Move the right edge until nothing is missing, then the left edge until something is. Neither has
    to go back. How can you tell in O(1) that nothing is missing?
  - >-
    Keep how many of each letter are still needed, going below zero for spare ones, and the total
    that is missing. The total falls when a needed letter enters, and rises when one leaves that was
    not spare. Note the window whenever the total is 0.

edge_cases:
  - A letter that `t` has twice must be in the window twice.
  - A spare copy of one letter does not make up for another.
  - The answer may be the whole of `s`, which must not be mistaken for finding nothing.
  - Capital and small letters are different.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n + m) time, where `s` has n letters and `t` has m. The space is O(1), since there are 52
      letters to count.
  - question: There is a loop inside a loop. Why is it not O(n²)?
    answer: Each turn of the inner loop moves the left edge, which can happen only n times in all.
  - question: Why keep the edges of the best window, and not its text?
    answer: >-
      Cutting out the text copies it. A long window may improve thousands of times, a letter at a
      time, and the copies then add up to O(n²).

follow_ups:
  - question: What if the letters of `t` had to appear in their order?
    answer: >-
      Counts no longer say enough. For each prefix of `t`, keep the latest start from which it has
      been matched, and update these at each letter of `s`. That takes O(n·m).
  - question: >-
      What if `s` is huge, hardly any of its letters are in `t`, and you can read it only once?
    answer: >-
      Keep the window as a queue of just the letters that `t` has, each with its index. Return the
      two edges.

variables:
  n: the length of s
  m: the length of t

expected_time: O(n + m)

approaches:
  - id: every_start
    too_slow: true
    idea: From each position, read on until all of t has been seen.
    steps:
      - At each start, take a fresh copy of the counts of t.
      - Tick letters off until none is missing.
      - Keep the shortest stretch that got that far.
    time: O(n² + m)
    space: O(1)
    why: Each start may read the rest of the string.
    time_why: There are n starts of up to n steps, after one pass over t.
    space_why: Two sets of at most 52 counts.
  - id: grow_and_shrink
    idea: Grow the window until it holds all of t, then shrink it until it does not.
    steps:
      - Count how many of each letter are needed, and how many are missing in all.
      - Take in the letter on the right. If it was needed, one fewer is missing.
      - While none is missing, note the window if it is the shortest, and let the left letter go.
      - If that letter was not spare, one is missing again.
    time: O(n + m)
    space: O(1)
    why: Each letter enters once and leaves at most once.
    time_why: One pass over t, and at most 2n moves of an edge, each in O(1).
    space_why: At most 52 counts.
