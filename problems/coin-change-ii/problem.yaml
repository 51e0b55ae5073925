schema: 1
title: Coin Change II
difficulty: medium
tags: [array, dynamic programming]
pattern: unbounded knapsack
leetcode: 518
topic: 2d-dp
lists: [neetcode150]
order: 4
importance: 3
prerequisites: [coin-change]

signature:
  name: change
  params:
    - {name: amount, type: int}
    - {name: coins, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 8
constraints:
  amount: {min: 0, max: 5000}
  coins: {length: [1, 300], min: 1, max: 5000, distinct: true}

hints:
  - How could you make sure that 2 + 3 and 3 + 2 are not both counted?
  - >-
    Settle the kinds of coin one at a time. A way to pay either uses no coin of this kind, or uses
    one and may then use more.
  - >-
    Keep a count for each amount, starting with 1 for the amount 0. For each coin, go up through the
    amounts, adding the count for the amount that is one such coin smaller. The loop over coins goes
    outside.

edge_cases:
  - There is one way to pay 0.
  - The coins are not sorted, and some may be worth more than the amount.
  - >-
    The count for a smaller amount can pass even 64 bits while the answer is small. In C++, a signed
    overflow is a runtime error.

questions:
  - question: What is the best complexity?
    answer: O(n·m) time and O(m) space, for n kinds of coin and an amount of m.
  - question: Why must the loop over coins be the outer one?
    answer: >-
      It lays out every way in one fixed order of kinds, so each is counted once. With the amounts
      outside, any coin may come last, and you count sequences.
  - question: Why is it safe to let the counts wrap round?
    answer: >-
      A count that feeds into the answer is no larger than the answer, so it fits. Those that
      overflow are never part of it. In C++, use an unsigned type, for which wrapping is defined.

follow_ups:
  - question: What if each coin could be used only once?
    answer: >-
      Go down through the amounts. The entry that you read then does not include this coin yet.
  - question: What if different orders did count as different ways?
    answer: Swap the loops. For each amount, add up the counts over every choice of the last coin.
  - question: What if you had only k coins of some kind?
    answer: >-
      Work out the row as before. Then go down through it, and take from each entry the one that is
      k + 1 such coins smaller. That removes the ways which use too many.

variables:
  n: the number of kinds of coin
  m or amount: the amount

expected_time: O(n·m)

approaches:
  - id: memoised
    idea: Use one more coin of this kind, or move on to the next kind for good.
    steps:
      - If nothing is left to pay, that is one way.
      - If you have overpaid, or have no kinds left, there is none.
      - Otherwise add the ways that use this coin again to those that move on. Cache the sum.
    time: O(n·m)
    space: O(n·m)
    why: Each pair of a kind and an amount is solved once.
    time_why: There are n·m pairs, and each makes two calls.
    space_why: The cache, and calls up to n + m deep.
  - id: table
    idea: Fill a table with a row for each kind of coin, and a column for each amount.
    steps:
      - With no coins, there is one way to pay 0 and none to pay more.
      - A cell starts as the cell above, which counts the ways without this coin.
      - If the coin fits, add the cell of the same row for the total less the coin.
      - Return the bottom right cell.
    time: O(n·m)
    space: O(n·m)
    why: One addition a cell, with no recursion.
    time_why: There are n rows to fill, of m + 1 amounts each.
    space_why: A count for each number of kinds and each amount.
  - id: one_row
    idea: Bring in one kind of coin at a time, and update the count for every amount.
    steps:
      - With no coins, there is one way to pay 0 and none to pay more.
      - For each coin, go up through the totals from its value.
      - Add to each total the ways to pay it less that coin. Those may already use the coin.
    time: O(n·m)
    space: O(m)
    why: One pass over the amounts for each coin.
    time_why: Each of n coins makes at most m additions.
    space_why: One count for each amount from 0 to m.
