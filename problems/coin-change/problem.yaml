schema: 1
title: Coin Change
difficulty: medium
tags: [array, dynamic programming]
pattern: unbounded knapsack
leetcode: 322
topic: 1d-dp
lists: [blind75, neetcode150]
order: 8
importance: 5
prerequisites: [climbing-stairs]

signature:
  name: coinChange
  params:
    - {name: coins, type: "int[]"}
    - {name: amount, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 8
constraints:
  coins: {length: [1, 12], min: 1, max: 2147483647}
  amount: {min: 0, max: 10000}

hints:
  - >-
    Taking the largest coin first fails on the first example. If you knew which coin came last, what
    would be left to solve?
  - >-
    The fewest coins for a total is one more than the fewest for that total less some coin. Try
    every coin, and take the least.
  - >-
    Fill a table from 0 up to the amount. Entry 0 is 0, and the others start at amount + 1, which
    stands for impossible. If the last entry still holds that, return -1.

edge_cases:
  - An amount of 0 needs no coins, so the answer is 0 and not -1.
  - A coin may be larger than the amount, and so large that adding to it overflows.
  - The coins are not sorted.
  - A memo must also store the totals that cannot be made.

questions:
  - question: What is the best complexity?
    answer: O(n·amount) time and O(amount) space, for n kinds of coin.
  - question: Why does taking the largest coin first fail?
    answer: >-
      It works for most real currencies, but not for every set of coins. With 1, 5 and 6 it makes 10
      as 6 + 1 + 1 + 1 + 1. With 3 and 5 it finds no way to make 9.
  - question: Why use amount + 1 for impossible?
    answer: >-
      Each coin is worth at least 1, so no real answer is that large. And unlike the largest int, it
      can have 1 added without overflowing.

follow_ups:
  - question: Which coins are used?
    answer: >-
      Store with each total the coin that gave its best count. Then start at the amount, and keep
      taking away the stored coin.
  - question: Can you see this as a graph?
    answer: >-
      The totals are nodes, and each coin is an edge of length 1. A breadth-first search from 0
      finds the fewest coins within the same bounds, and can stop on reaching the amount.
  - question: What if each coin may be used only once?
    answer: >-
      Put the loop over the coins outside, and go through the totals from high to low. An entry then
      never builds on one that has used the same coin.

variables:
  n: the number of kinds of coin
  amount or t: the amount to be made

expected_time: O(n·amount)

approaches:
  - id: memo
    idea: Try each coin on what is left to pay, and remember the answer for each remainder.
    steps:
      - With nothing left, no coins are needed.
      - Otherwise try each coin that fits, and add one to the fewest for the rest.
      - Store the least, even when it says that there is no way.
    time: O(n·amount)
    space: O(amount)
    why: Each remainder is solved once, with n tries.
    time_why: There are at most amount + 1 different remainders.
    space_why: The memo, and with a coin of 1, calls as deep as the amount.
  - id: table
    idea: Work out the fewest coins for every total, from 0 upwards.
    steps:
      - Set entry 0 to 0, and the rest to amount + 1, for impossible.
      - >-
        For each total and each coin that fits, see whether one more than the entry for the rest is
        better.
      - Return the last entry, or -1 if it is still impossible.
    time: O(n·amount)
    space: O(amount)
    why: Each total tries each coin once.
    time_why: The two loops run amount and n times.
    space_why: One entry for each total.
