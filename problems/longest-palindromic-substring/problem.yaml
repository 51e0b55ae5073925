schema: 1
title: Longest Palindromic Substring
difficulty: medium
tags: [string, dynamic programming, two pointers]
pattern: expand from the centre
leetcode: 5
topic: 1d-dp
lists: [blind75, neetcode150]
order: 5
importance: 4

signature:
  name: longestPalindrome
  params:
    - {name: s, type: string}
  returns: string
checker: true
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 16
constraints:
  s: {length: [1, 1000], alphabet: a-zA-Z0-9}

hints:
  - Take the first and last character off a palindrome. What can you say about the rest?
  - >-
    Every palindrome grows from its centre, a matching pair at a time. The centre is a character, or
    the gap between two.
  - >-
    From each of the 2n - 1 centres, move two pointers outwards while they are in range and match.
    Keep the start and the length of the widest stretch.

edge_cases:
  - A single character is a palindrome, so the answer is never empty.
  - A palindrome of even length has no middle character.
  - The answer may touch either end of the string, or be all of it.
  - A capital does not match its small letter.

questions:
  - question: What is the best complexity?
    answer: >-
      Manacher's algorithm takes O(n) time and O(n) space, but few interviewers expect it. The usual
      answer is O(n²) time and O(1) space.
  - question: My palindrome differs from the example. Is it wrong?
    answer: Not for that. Any substring is accepted that is a palindrome of the greatest length.
  - question: Is it not the longest substring that s shares with its reverse?
    answer: >-
      No. In "abcxycba", "abc" is in both, because its mirror image stands elsewhere in the string.
      It is no palindrome.

follow_ups:
  - question: How does Manacher's algorithm reach O(n)?
    answer: >-
      It keeps the palindrome that reaches furthest right. A centre inside it starts from the radius
      of its mirror image, cut off at that right edge. So each further match moves the edge, which
      can happen only n times.
  - question: What if the characters need not be next to each other?
    answer: >-
      That is the longest palindromic subsequence. For each stretch, matching ends add 2 to the
      answer inside them, and otherwise one end is dropped. It takes O(n²) time.

variables:
  n: the length of the string

expected_time: O(n²)

approaches:
  - id: every_stretch
    idea: Cut out every stretch, and compare it with its reverse.
    steps:
      - Take each start, and each end after it.
      - The stretch is a palindrome if it equals its reverse.
      - Keep the longest.
    time: O(n³)
    space: O(n)
    slower: true
    why: Each stretch is read in full.
    time_why: There are about n²/2 stretches, and each takes O(n) to copy and reverse.
    space_why: One stretch, its reverse, and the longest so far.
  - id: table
    idea: Record for every stretch whether it is a palindrome, from the answer for its inside.
    steps:
      - >-
        Go through the left ends from last to first, so that the inside of a stretch is always
        known.
      - >-
        A stretch is a palindrome if its ends match, and its inside is a palindrome or under two
        long.
      - Keep the longest.
    time: O(n²)
    space: O(n²)
    why: Each stretch is decided in one step.
    time_why: There are about n²/2 stretches. Reading each in full would take O(n³).
    space_why: The table has a cell for each pair of ends.
  - id: expand
    idea: Grow a palindrome outwards from every centre.
    steps:
      - Take as a centre each character, and each gap between two.
      - Move a pointer each way while both are in range and their characters match.
      - If the stretch between them is the longest so far, note where it starts and its length.
    time: O(n²)
    space: O(1)
    why: There are 2n - 1 centres, and each grows at most n/2 times.
    time_why: The worst case is one repeated letter, where every centre grows until it meets an end.
    space_why: A few indices. The substring is cut out only once, at the end.
