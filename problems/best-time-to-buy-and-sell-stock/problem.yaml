schema: 1
title: Best Time to Buy and Sell Stock
difficulty: easy
tags: [array, sliding window]
pattern: running minimum
leetcode: 121
topic: sliding-window
lists: [blind75, neetcode150]
order: 1
importance: 4

aliases:
  slugs: [buy-and-sell-crypto]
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
  prices: {length: [1, 100000], min: 0, max: 10000}

hints:
  - Suppose that you must sell today. On which day do you wish you had bought?
  - Of all the days behind you, only the cheapest matters.
  - >-
    Walk through the days with the lowest price so far. Today's price less that one is the most that
    a sale today can earn. Keep the largest of these.

edge_cases:
  - If the price never rises, the answer is 0 and not the smallest loss.
  - The highest price may come before the lowest.
  - The best trade may be over before the lowest price of all arrives.
  - A price may be 0, so 0 cannot stand for "nothing bought yet".

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time and O(1) space. Any price could be part of the best trade, so each must be read.
  - question: Where is the window?
    answer: >-
      It runs from the day of buying to today. When today is cheaper than its first day, the left
      edge jumps to today, since every later sale earns more from there.

follow_ups:
  - question: What if you may trade as often as you like, holding one share at a time?
    answer: >-
      Add up every rise from one day to the next. A long climb earns just what its daily steps do.
  - question: How would you return the two days as well?
    answer: >-
      Keep the day of the lowest price. Whenever the best profit improves, save that day and today.
  - question: What if you are given only each day's change in price?
    answer: >-
      A profit is then the sum of a run of changes. That is Maximum Subarray, with the empty run
      allowed.

variables:
  n: the number of days

expected_time: O(n)

approaches:
  - id: every_pair
    too_slow: true
    idea: Try each day to buy with each later day to sell.
    steps:
      - For each day, look at all the days after it.
      - Keep the largest difference, starting from 0.
    time: O(n²)
    space: O(1)
    why: Every pair of days is tried.
    time_why: There are n·(n − 1)/2 pairs.
    space_why: Two days and the best profit.
  - id: cheapest_so_far
    idea: A sale today is best paired with the lowest price so far.
    steps:
      - Start with the first price as the cheapest, and a profit of 0.
      - For each price, lower the cheapest if this one is lower.
      - Keep the largest gap between a price and the cheapest.
    time: O(n)
    space: O(1)
    why: One number sums up all the earlier days.
    time_why: Each day takes two comparisons.
    space_why: The cheapest price and the best profit.
