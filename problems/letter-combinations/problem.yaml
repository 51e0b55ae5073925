schema: 1
title: Letter Combinations of a Phone Number
difficulty: medium
tags: [recursion, backtracking]
pattern: strings
leetcode: 17
slug: letter-combinations-of-a-phone-number
topic: backtracking
lists: [neetcode150, backtracking]
order: 8
importance: 3
prerequisites: [subsets]

signature:
  name: letterCombinations
  params:
    - {name: digits, type: string}
  returns: list<string>
ignore_order: outer
item: string
rules: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  digits: {length: [1, 4], alphabet: "2-9"}

hints:
  - For two digits you would write two nested loops. What stands in for any number of loops?
  - Choose a letter for the first digit. What is left is the same problem, one digit shorter.
  - >-
    Keep the keypad in a table, and recurse on the position. For each letter of that key, add it,
    recurse and take it back. Past the last digit, record the string.

edge_cases:
  - An interviewer may allow no digits at all. Then give [], where a plain recursion gives [""].
  - 7 and 9 have four letters, so 8 starts at t.
  - A digit may repeat, and each press chooses its own letter.
  - Four presses of 7 or 9 give 256 strings, the most there can be.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·4ⁿ) time for n digits: there are up to 4ⁿ strings of n letters, and all must be written.
      The search needs O(n) space beside the answer.
  - question: Which pattern is this?
    answer: >-
      A Cartesian product, built by backtracking: each position has its own list of choices.
  - question: Is there a brute force?
    answer: >-
      This is one already. Every choice of letters is valid, so there is nothing to prune, and the
      approaches differ only in how they walk through the choices.

follow_ups:
  - question: What would you change if only real words were wanted?
    answer: >-
      Walk a trie of the dictionary along with the digits, and leave a branch when no word starts
      that way. For many queries, index the words by their digits once, and look each query up.
  - question: How would you find only the k-th string in alphabetical order?
    answer: >-
      Count from 0, and read k as a number whose places have base 3 or 4. From the last key back,
      the remainder picks the letter and the quotient moves on. That takes O(n).
  - question: What if the strings did not fit in memory?
    answer: >-
      Yield them one at a time. Keep a letter index for each key and advance them like an odometer,
      which needs O(n) space.

variables:
  n: the number of digits

approaches:
  - id: grow_prefixes
    idea: Keep every prefix so far, and extend them all by one key at a time.
    steps:
      - Begin with the empty prefix.
      - For each digit, make a new list with every prefix followed by every letter of the key.
      - After the last digit, that list is the answer.
    time: O(n·4ⁿ)
    space: O(n·4ⁿ)
    why: Every prefix is a new string, and a whole level is kept.
    time_why: Each level is at least three times the one before, so the last one dominates.
    space_why: The last level of prefixes is alive while the answer is built.
  - id: mixed_radix
    idea: Number the strings, and work out each one's letters from its number.
    steps:
      - Multiply the sizes of the keys to count the strings.
      - Each letter of the first key covers an equal share of the numbers, and so on down.
      - For each number, divide by those shares to find its letters.
    time: O(n·4ⁿ)
    space: O(n)
    why: No recursion, but every letter costs a division.
    time_why: Up to 4ⁿ numbers, each decoded in n steps.
    space_why: The letters of each key pressed.
  - id: backtracking
    idea: Fill one buffer a letter at a time, and copy it when it is full.
    steps:
      - Try each letter of the current key in the buffer, and go on to the next key.
      - Past the last key, copy the buffer into the answer.
    time: O(n·4ⁿ)
    space: O(n)
    why: Prefixes are shared, and only finished strings are copied.
    time_why: Up to 4ⁿ strings, each copied in O(n).
    space_why: The buffer, and a recursion that is n deep.
