schema: 1
title: Daily Temperatures
difficulty: medium
tags: [array, stack]
pattern: monotonic stack
leetcode: 739
topic: stack
lists: [neetcode150]
order: 5
importance: 4
prerequisites: [valid-parentheses]

signature:
  name: dailyTemperatures
  params:
    - {name: temperatures, type: "int[]"}
  returns: "int[]"
rules: true
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 20
constraints:
  temperatures: {length: [1, 100000], min: 30, max: 100}

hints:
  - Turn the question round. When a new day comes, for which earlier days is it the answer?
  - >-
    The days that still wait never get warmer from the oldest to the newest. So a new day settles
    the newest ones first.
  - >-
    Keep the indices of the waiting days on a stack. While today is warmer than the top, pop it and
    write down the distance. Then push today.

edge_cases:
  - An equal temperature is not warmer.
  - One warm day may end the wait of many.
  - The days left waiting at the end get 0. The last day is always one of them.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n) time. The stack takes O(n) space, which is what an interviewer expects, though the answer
      itself can stand in for it.
  - question: One day may pop the whole stack. Why is that not O(n²)?
    answer: >-
      A day is pushed once, so it can be popped only once. All the pops together number at most n.

follow_ups:
  - question: Can you do without the stack?
    answer: >-
      Fill the answer from the right. Start at tomorrow, and while that day is not warmer, jump
      ahead by its own answer. If that answer is 0, no warmer day comes. This is still O(n).
  - question: What if the days go round, so that the first follows the last?
    answer: >-
      Go through the list twice, and push only in the first round. Take each distance modulo n.
  - question: Does it help that there are only 71 temperatures?
    answer: >-
      Yes. Going from the right, keep the nearest day for each temperature, and take the least among
      the warmer ones. That is up to 70 steps a day, in fixed space.

variables:
  n: the number of days

expected_time: O(n)

approaches:
  - id: look_ahead
    too_slow: true
    idea: From each day, walk forward to the first warmer one.
    steps:
      - Compare the day with each later one in turn.
      - Stop at the first that is warmer, and write down the distance.
    time: O(n²)
    space: O(1)
    why: Each day may read all the later ones.
    time_why: In a long cooling spell, every walk goes to the end.
    space_why: Two indices.
  - id: waiting_stack
    idea: Keep the days that still wait on a stack, with the coldest on top.
    steps:
      - Start with 0 for every day.
      - >-
        While today is warmer than the day on top, pop that day and write down its distance to
        today.
      - Push today.
    time: O(n)
    space: O(n)
    why: Each day is pushed once and popped at most once.
    time_why: Every comparison either pops a day, or ends the loop for today.
    space_why: If it never gets warmer, every day stays on the stack.
