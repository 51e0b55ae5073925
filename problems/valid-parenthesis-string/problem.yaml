schema: 1
title: Valid Parenthesis String
difficulty: medium
tags: [string, greedy, dynamic programming]
pattern: range of possibilities
leetcode: 678
topic: greedy
lists: [neetcode150]
order: 8
importance: 2
prerequisites: [valid-parentheses]

signature:
  name: checkValidString
  params:
    - {name: s, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 16
constraints:
  s: {length: [1, 100], alphabet: "()*"}

hints:
  - Without stars, one counter would do, for the brackets that are open. What does a star do to it?
  - >-
    It makes several counts possible. They always form an unbroken range, so keep only the least and
    the greatest.
  - >-
    An opening bracket raises both ends, a closing one lowers both, and a star widens the range each
    way. Fail if the greatest falls below 0. Never let the least fall below 0. Succeed if it is 0 at
    the end.

edge_cases:
  - A star cannot close a bracket that comes after it. "*(" is not valid.
  - Nor can it open one that came before it. ")*" is not valid.
  - A star may stand for nothing, so the length can be odd.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why is the least count held at 0?
    answer: >-
      A count below 0 has closed a bracket that was never opened, so that choice of stars is dead.
      If it were kept, it could cancel a later opening bracket, and "*(" would pass.
  - question: Why are there no gaps in the range?
    answer: >-
      A bracket shifts every count by the same step. A star turns each count into itself and its two
      neighbours. Neither can open a gap.

follow_ups:
  - question: How would you say what each star stands for?
    answer: >-
      Keep one stack of the indices of open brackets, and one of stars. A closing bracket takes an
      open one if it can, and a star if not. At the end, pair each open bracket with a later star.
      The other stars are nothing.
  - question: Can you do it with two plain counts?
    answer: >-
      Go forwards with every star as an opening bracket, and backwards with every star as a closing
      one. The string is valid if neither pass runs short.
  - question: How would you count the choices of stars that work?
    answer: >-
      The range is no longer enough. Keep the number of ways for each count of open brackets, which
      takes O(n²) time.

variables:
  n: the length of s

expected_time: O(n)

approaches:
  - id: memoised
    idea: Try all three meanings of each star, and remember each position and count.
    steps:
      - Carry the position and the number of open brackets. Fail if that falls below 0.
      - At the end, succeed if none is open.
      - A bracket changes the count by 1. A star tries adding 1, adding nothing and taking 1.
    time: O(n²)
    space: O(n²)
    slower: true
    why: There are n positions, and up to n counts at each.
    time_why: Each pair of a position and a count makes at most three calls.
    space_why: The cache has an entry for each such pair.
  - id: open_range
    idea: Keep the fewest and the most brackets that could be open.
    steps:
      - An opening bracket raises the fewest. Anything else lowers it, but not below 0.
      - A closing bracket lowers the most. Anything else raises it.
      - Fail if the most falls below 0.
      - At the end, succeed if the fewest is 0.
    time: O(n)
    space: O(1)
    why: Two numbers stand for every choice of stars.
    time_why: Each character updates the two ends of the range.
    space_why: Only those two ends are kept.
