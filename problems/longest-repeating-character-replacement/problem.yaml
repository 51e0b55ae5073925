schema: 1
title: Longest Repeating Character Replacement
difficulty: medium
tags: [string, counting, sliding window]
pattern: longest window
leetcode: 424
topic: sliding-window
lists: [blind75, neetcode150]
order: 3
importance: 3
prerequisites: [longest-substring-without-repeating-characters]

signature:
  name: characterReplacement
  params:
    - {name: s, type: string}
    - {name: k, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  s: {length: [1, 100000], alphabet: A-Z}
  k: {min: 0, max: 100000}

hints:
  - >-
    Take one stretch of the string. To make it all one letter with the fewest changes, which letter
    would you keep?
  - >-
    A stretch costs its length less the count of its commonest letter. Making it longer never makes
    it cheaper.
  - >-
    Slide a window, with a count for each letter. Add the letter on the right. If the cost is now
    above k, drop the letter on the left. The answer is the longest that the window gets.

edge_cases:
  - With k = 0, the answer is the longest run that is there already.
  - You need not use all k changes, and the answer is never longer than the string.
  - The letter to keep need not be the first of the stretch, nor the commonest in the whole string.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, since there are only 26 letters to count.
  - question: Why may the highest count stay as it is when a letter leaves?
    answer: >-
      A longer answer needs a higher count than any seen so far. Until one comes, the window just
      slides along at the best length. It may cost more than k meanwhile, but an earlier window of
      that length did not.
  - question: Do I have to decide which letters to change?
    answer: >-
      No. Only the length is asked for, and the counts tell you whether a stretch can be afforded.

follow_ups:
  - question: How would you return the stretch itself?
    answer: >-
      Save the edges each time the window grows. It can be afforded at those moments, which is not
      always so at the end.
  - question: What if each position had its own price for a change, and k were a budget?
    answer: >-
      Keep the window's total price, and the total for each letter. The cost is the first less the
      largest of the second. Shrink with a loop, and look for the largest afresh each time.

variables:
  n: the length of the string

expected_time: O(n)

approaches:
  - id: every_start
    too_slow: true
    idea: From each position, extend the stretch for as long as k changes are enough.
    steps:
      - Begin new counts at each position.
      - Add letters, keeping the highest count.
      - Stop when the length less that count passes k.
    time: O(n²)
    space: O(1)
    why: Each start counts its letters again.
    time_why: With a large k, each of n starts reads most of the string.
    space_why: At most 26 counts.
  - id: shrinking_window
    idea: Keep the longest window that ends here and can be afforded.
    steps:
      - Count the letter on the right.
      - While the length less the largest count is above k, drop the letter on the left.
      - Keep the greatest length.
    time: O(n)
    space: O(1)
    why: Each letter enters and leaves once.
    time_why: The edges move at most 2n times, and each move reads up to 26 counts.
    space_why: At most 26 counts.
  - id: growing_window
    idea: Never shrink the window. It grows when it can, and otherwise slides.
    steps:
      - Count the letter on the right, and keep the highest count that any window has had.
      - If the length less that count is above k, drop one letter on the left.
      - The window's length at the end is the answer.
    time: O(n)
    space: O(1)
    why: Each step touches at most two counts.
    time_why: Only the letter that enters can set a new highest count, so the others are not read.
    space_why: At most 26 counts.
