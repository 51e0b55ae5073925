schema: 1
title: Decode Ways
difficulty: medium
tags: [string, dynamic programming, counting]
pattern: last two answers
leetcode: 91
topic: 1d-dp
lists: [blind75, neetcode150]
order: 7
importance: 3
prerequisites: [climbing-stairs]

signature:
  name: numDecodings
  params:
    - {name: s, type: string}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 16
constraints:
  s: {length: [1, 100], alphabet: "0-9"}

hints:
  - The last code of a split has one digit or two. When is each of those allowed?
  - >-
    Count the splits of each prefix. A last digit from 1 to 9 brings the count from one digit back.
    A last pair from 10 to 26 brings the count from two back.
  - >-
    The empty prefix has one split. For each digit, start from 0 and add whichever of the two counts
    is allowed. Keep only the last two counts.

edge_cases:
  - A string that begins with 0 has no split.
  - A 0 must join a 1 or a 2 before it, and that digit then cannot join the one before.
  - Both 10 and 26 are codes, but 09 and 27 are not.
  - One stray 0 makes the answer 0, however many splits came before it.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why does the empty string count as one way?
    answer: >-
      It stands for a split that has used up every digit. With 0 there, nothing would ever be
      counted.
  - question: Do zeros need a case of their own?
    answer: >-
      No. A 0 fails the test for one digit, and a pair that starts with 0 is under 10. If both tests
      fail, that count is 0, and so is every later one.

follow_ups:
  - question: What if a * may stand for any digit from 1 to 9?
    answer: >-
      Multiply each of the two earlier counts by the number of codes that the last one or two
      characters can be. For example, ** can be 15 codes of two digits.
  - question: How would you list the words?
    answer: >-
      Backtrack over the same two choices. There can be exponentially many words, so no method is
      fast on every input.

variables:
  n: the number of digits

expected_time: O(n)

approaches:
  - id: memo
    idea: Take a code of one digit or two off the front, and remember the count from each place.
    steps:
      - At the end of the string there is one way, and at a 0 there is none.
      - Otherwise count the ways from the next digit.
      - If the next two digits make at most 26, add the ways from after them.
    time: O(n)
    space: O(n)
    why: Each place is counted once.
    time_why: There are n questions, with at most two choices each.
    space_why: The memo, and calls n deep.
  - id: table
    idea: Write down the number of splits of every prefix, from the shortest to the longest.
    steps:
      - The empty prefix has one split.
      - If a prefix ends in a digit from 1 to 9, add the count from one digit back.
      - If it ends in a pair from 10 to 26, add the count from two digits back.
      - Return the count for the whole string.
    time: O(n)
    space: O(n)
    why: Each prefix is counted once, with no recursion.
    time_why: Each digit takes two tests and at most two additions.
    space_why: A count for each prefix.
  - id: last_two
    idea: Count the splits of each prefix from those of the two before it.
    steps:
      - Start with one split, of the empty prefix.
      - If the new digit is not 0, it can stand alone. Take the count from one digit back.
      - If it makes 10 to 26 with the digit before, add the count from two back.
      - Move the two counts along.
    time: O(n)
    space: O(1)
    why: One pass, with two counts.
    time_why: Each digit takes two tests.
    space_why: Two counts, and the digit before.
