schema: 1
title: Best Time to Buy and Sell Stock with Cooldown
difficulty: medium
tags: [array, dynamic programming]
pattern: state machine DP
leetcode: 309
topic: 2d-dp
lists: [neetcode150]
order: 3
importance: 2
prerequisites: [best-time-to-buy-and-sell-stock, house-robber]

aliases:
  slugs: [buy-and-sell-crypto-with-cooldown]
signature:
  name: maxProfit
  params:
    - {name: prices, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 16
constraints:
  prices: {length: [1, 5000], min: 0, max: 1000}

hints:
  - >-
    At the end of a day, what must you know about the past in order to know what you may do
    tomorrow?
  - >-
    There are three states. You hold a share, you have just sold one, or you are free to buy. Keep
    the best balance for each.
  - >-
    To hold, you held yesterday, or were free and buy today. To have just sold, you held yesterday.
    To be free, you were free yesterday or had just sold. Work out all three from yesterday's
    values.

edge_cases:
  - With one day, or with prices that only fall, the profit is 0.
  - It can pay to sell before the peak, so that the day of rest ends in time for a low price.
  - It can pay to hold through a dip, since selling would rule out buying at the bottom of it.
  - The last day may be a sale, or a day of rest.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why can I not add up every rise?
    answer: >-
      That sells before each dip and buys at its bottom. When the dip lasts one day, the rest
      forbids it, and which rise to give up depends on the days around it.
  - question: Why does this count as two-dimensional?
    answer: >-
      A subproblem is a day and a state. The table is only three wide, and a row reads only the row
      before, so it shrinks to three numbers.

follow_ups:
  - question: What if the rest lasts k days?
    answer: >-
      A purchase on day i builds on the best balance without a share on day i − k − 1. Keep the last
      k + 1 of those balances. The time is still O(n).
  - question: What if there is no rest, but each sale costs a fee?
    answer: Two states are enough, with a share and without. Take the fee off when you sell.
  - question: What if you may make at most k sales?
    answer: >-
      Keep the states once for each number of sales made. That takes O(n·k) time and O(k) space.

variables:
  n: the number of days

expected_time: O(n)

approaches:
  - id: memoised
    idea: On each day, either trade or wait, and remember the best for each day and state.
    steps:
      - Past the last day there is no more profit.
      - With a share, either wait, or sell and go on two days later.
      - Without one, either wait, or buy and go on tomorrow.
    time: O(n)
    space: O(n)
    why: There are two states for each day.
    time_why: Each of 2·n states tries two choices.
    space_why: The cache, and calls n deep.
  - id: table
    idea: Write down the best balance for each day in each of three states.
    steps:
      - On the first day, holding a share costs its price, and the other two balances are 0.
      - To hold, you held yesterday, or were free and buy today.
      - To have just sold, you held yesterday. To be free, you were free or had just sold.
      - Return the better of the last day's two balances with no share.
    time: O(n)
    space: O(n)
    why: Each day is worked out from the day before, with no recursion.
    time_why: There are 3n entries, and each has at most two choices.
    space_why: Three balances for each day.
  - id: three_states
    idea: Carry the best balance for holding, for having just sold, and for being free to buy.
    steps:
      - Start as if you had bought on the first day, or done nothing.
      - Holding is the better of holding on, and buying out of the free balance.
      - >-
        Sold is yesterday's holding, plus the price. Free is the better of yesterday's free and
        sold.
      - Return the better of sold and free.
    time: O(n)
    space: O(1)
    why: One pass, with three numbers.
    time_why: Each day updates three balances.
    space_why: Only yesterday's balances are kept.
