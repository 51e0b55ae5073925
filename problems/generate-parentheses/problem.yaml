schema: 1
title: Generate Parentheses
difficulty: medium
tags: [recursion, backtracking]
pattern: strings
leetcode: 22
topic: stack
lists: [neetcode150, backtracking]
order: 4
importance: 3
prerequisites: [valid-parentheses]

signature:
  name: generateParenthesis
  params:
    - {name: n, type: int}
  returns: list<string>
ignore_order: outer
item: string
rules: true
overflow: error
constraints:
  n: {min: 1, max: 8}

hints:
  - Write a string from left to right. At what point can you tell that it will never balance?
  - A prefix can be finished as long as it has opened at most n pairs, and closed no more than it opened.
  - >-
    Recurse with two counts. Add "(" if fewer than n are opened, and add ")" if fewer are closed
    than opened. Every string that reaches length 2n is balanced, so record it without a check.

edge_cases:
  - n=1 has one string. ")(" has the right counts, but is not balanced.
  - n=4 is the first with "(())(())", which wrapping or adding "()" at either end never makes.
  - n=8 has 1,430 strings.

questions:
  - question: What is the best complexity?
    answer: >-
      O(4ⁿ/√n) time. The number of strings is the n-th Catalan number, which grows as 4ⁿ/(n·√n),
      and each has 2n characters to write. The search needs O(n) space beside the answer.
  - question: Which pattern is this?
    answer: >-
      Backtracking with a rule on prefixes. The rule is exact, so the search has no dead ends.
  - question: Is there a brute force?
    answer: >-
      Yes. Go through all 4ⁿ strings of 2n parentheses, and keep the balanced ones. For n=8 that is
      65,536 strings to find 1,430.

follow_ups:
  - question: What would you change if only the number of strings were wanted?
    answer: >-
      Compute the Catalan number: start from 1, and for k from 1 to n multiply by 4k−2 and divide
      by k+1. That is O(n) steps.
  - question: What if there were several kinds of bracket?
    answer: >-
      Counts are no longer enough, so keep a stack of those still open. Open any kind, or close the
      one on top. With k kinds there are kⁿ times as many strings.
  - question: How would you limit the nesting to a depth of d?
    answer: >-
      The depth is the number opened less the number closed. Allow "(" only while that is below d.

variables:
  n: the number of pairs

approaches:
  - id: filter_all
    idea: Go through every string of 2n parentheses, and keep the balanced ones.
    steps:
      - Count through the numbers of 2n bits, reading a 1 as "(" and a 0 as ")".
      - Scan each with a depth, and give up if it goes below zero.
      - Keep those that end at depth zero.
    time: O(n·4ⁿ)
    space: O(1)
    why: All 4ⁿ strings are checked, though few are balanced.
    time_why: There are 4ⁿ strings, and a check reads up to 2n characters.
    space_why: The string under test is the bits of one integer.
  - id: first_pair
    idea: Every balanced string is (A)B for just one pair of shorter balanced strings.
    steps:
      - Keep a list of strings for each number of pairs, starting with the empty string for 0.
      - For k pairs, put i of them inside the first pair and k−1−i after it, for each i.
      - Join every inside to every tail.
    time: O(4ⁿ/√n)
    space: O(4ⁿ/√n)
    why: Nothing is rejected, but all the shorter answers are kept.
    time_why: Each string is built once, and the last list outweighs the others together.
    space_why: The lists for fewer pairs, which are a fixed share of the answer's size.
  - id: backtracking
    idea: Add a parenthesis only if the string can still be balanced.
    steps:
      - Count the parentheses of each kind that are still to be written.
      - If a "(" is left, add it, go on, and take it back.
      - If more ")" than "(" are left, do the same with a ")".
      - When none is left, copy the string into the answer.
    time: O(4ⁿ/√n)
    space: O(n)
    why: Every branch ends in a balanced string.
    time_why: About 4ⁿ/(n·√n) strings, each of 2n characters, and no dead ends.
    space_why: One buffer, and a recursion that is 2n deep.
