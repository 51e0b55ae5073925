schema: 1
title: Longest Substring Without Repeating Characters
difficulty: medium
tags: [string, hash map, sliding window]
pattern: longest window
leetcode: 3
topic: sliding-window
lists: [blind75, neetcode150]
order: 2
importance: 5

signature:
  name: lengthOfLongestSubstring
  params:
    - {name: s, type: string}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 24
constraints:
  s: {length: [0, 50000], alphabet: "a-zA-Z0-9 -/:-@[-`{-~"}

hints:
  - >-
    You have a stretch with no repeat, and the next character is already in it. How much of the
    stretch can you keep?
  - >-
    Everything after the earlier copy is still free of repeats. So the left edge only ever moves
    right.
  - >-
    Map each character to where you last saw it. If that place is inside the window, move the left
    edge just past it. Then measure the window.

edge_cases:
  - The string may be empty.
  - >-
    A character last seen before the window began is no repeat, and must not pull the left edge
    back.
  - Spaces, digits and symbols count, so 26 counters are too few.
  - The longest stretch may run to the end, where no repeat prompts you to measure it.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time, and O(a) space for an alphabet of a characters. Here a is at most 95, so O(1) is
      fair too.
  - question: Is a set as good as a map of positions?
    answer: >-
      Yes. Remove characters from the left until the new one is no longer in the set. Each enters
      and leaves once, so that is O(n) as well. The map makes those steps one jump.
  - question: Why does starting afresh from every position pass?
    answer: >-
      A stretch with no repeat cannot be longer than the alphabet, so each try ends within 96 steps.
      With a large alphabet it would be O(n²).

follow_ups:
  - question: What if the stretch may hold at most k different characters, repeated as you like?
    answer: >-
      Keep a count of each character in the window. While more than k counts are above zero, drop
      the leftmost character.
  - question: How would you count all the substrings that have no repeat?
    answer: >-
      At each step add the window's length to a total. That many of them end at the right edge.

variables:
  n: the length of the string
  a or k: the size of the alphabet

expected_time: O(n)

approaches:
  - id: every_start
    idea: From each position, read on until a character repeats.
    steps:
      - Begin an empty set at each position.
      - Add characters until one is in the set already, or the string ends.
      - Keep the size of the largest set.
    time: O(n·a)
    space: O(a)
    why: Each start may read a whole alphabet.
    time_why: There are n starts, and a repeat must come within a + 1 characters.
    space_why: The set holds each character at most once.
    slower: true
  - id: last_seen
    idea: Slide a window, and jump its left edge past the earlier copy of a repeat.
    steps:
      - Keep the latest index of each character.
      - If the new character's index lies in the window, move the left edge just past it.
      - Save the new index, and keep the greatest length of the window.
    time: O(n)
    space: O(a)
    why: Each character is read once.
    time_why: A step is one look-up and one update.
    space_why: One index for each different character.
