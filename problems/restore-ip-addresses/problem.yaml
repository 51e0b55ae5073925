schema: 1
title: Restore IP Addresses
difficulty: medium
tags: [string, backtracking]
pattern: partitioning
leetcode: 93
topic: backtracking
lists: [backtracking]
order: 11
importance: 2
prerequisites: [subsets]

signature:
  name: restoreIpAddresses
  params:
    - {name: s, type: string}
  returns: list<string>
ignore_order: outer
item: IP
rules: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  s: {length: [1, 20], alphabet: "0-9"}

hints:
  - An address is fixed once you know how long each of its four numbers is. How long can one be?
  - Cut one, two or three digits off the front. If they make a legal number, the rest is the same problem with one number fewer.
  - >-
    Recurse with a position and the numbers so far. Skip a piece that is over 255, or that starts
    with 0 and goes on. Record an address only when the fourth number ends at the last digit.

edge_cases:
  - Fewer than 4 digits, or more than 12, make no address.
  - A lone 0 is a legal number, so "0000" has one address. "00000" has none.
  - 255 is legal, and 256 is not.
  - Four legal numbers are not enough if digits are left over.

questions:
  - question: What is the best complexity?
    answer: >-
      O(1) time and space. There are four numbers of at most three digits each, so there are at most
      3⁴ = 81 ways to cut, however long the string is.
  - question: Which pattern is this?
    answer: >-
      Backtracking over the places to cut a string, as in Palindrome Partitioning. Here the number
      of pieces is fixed, and so is their greatest length.
  - question: Can the same address be found twice?
    answer: >-
      No. Two different sets of cuts put the dots in different places, so no set is needed to remove
      repeats.

follow_ups:
  - question: What if there were k numbers, and you had only to count the ways?
    answer: >-
      The count depends only on the position and on how many numbers are left. Memoise on that pair:
      there are O(n·k) states, with three moves from each.
  - question: How would you restore IPv6 addresses, written with all eight groups?
    answer: >-
      Cut eight groups of one to four hex digits. Leading zeros are legal and every value fits, so
      only the lengths matter, and there are at most 4⁸ ways.
  - question: Could you do it without recursion?
    answer: >-
      Yes. The depth is fixed, so three nested loops over the first three lengths do the same work.
      The fourth number is whatever remains.

variables:
  n: the number of digits

approaches:
  - id: all_cuts
    idea: Try every three places for the dots, and keep those that give four legal numbers.
    steps:
      - Loop over all positions a < b < c inside the string.
      - Cut the string there into four pieces.
      - If each piece is a legal number, join them with dots.
    time: O(n³)
    space: O(1)
    why: Every three of the n−1 gaps are tried.
    time_why: There are about n³/6 sets of cuts, and a check reads at most three digits of a piece.
    space_why: Three positions, and four slices of the input.
  - id: backtracking
    idea: Take one legal number at a time, and stop when the remaining digits cannot fit.
    steps:
      - With k numbers to go, give up unless k to 3k digits remain.
      - With none to go, join the numbers into an address.
      - Otherwise take one, two or three digits, stopping at a leading zero or past 255.
      - Add that number, restore the rest, and take it back.
    time: O(1)
    space: O(1)
    why: Four numbers of three possible lengths make at most 81 leaves.
    time_why: The search is four deep with three branches a level, whatever the length of the string.
    space_why: At most four numbers, and a recursion as deep.
