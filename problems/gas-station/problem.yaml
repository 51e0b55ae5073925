schema: 1
title: Gas Station
difficulty: medium
tags: [array, greedy]
pattern: running balance
leetcode: 134
topic: greedy
lists: [neetcode150]
order: 4
importance: 3
prerequisites: [maximum-subarray]

signature:
  name: canCompleteCircuit
  params:
    - {name: gas, type: "int[]"}
    - {name: cost, type: "int[]"}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 8
constraints:
  gas: {length: [1, 100000], min: 0, max: 10000}
  cost: {length: [1, 100000], min: 0, max: 10000}

hints:
  - Only gas[i] − cost[i] matters at a station. What does the sum of all those tell you?
  - Say that you start at a, and run dry on leaving b. Could any station between the two do better?
  - >-
    None could, since you reached each with 0 or more in the tank. So start again at b + 1, with an
    empty tank. After one pass, the start that is left is the answer, provided that the total is not
    negative.

edge_cases:
  - Arriving with exactly 0 is allowed.
  - With one station, you must still drive the lap.
  - The start need not be the first station with a gain, nor the one with the greatest.
  - The start may be the last station.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why is there no need to drive on past the end of the array?
    answer: >-
      The stretches that were given up all lose fuel, and each is at its lowest at its own end. So
      the lowest point of the rest of the lap is its finish, where the tank holds the total.
  - question: Why can a whole run of starts be ruled out at once?
    answer: >-
      You passed each of them with 0 or more in the tank, and still ran dry. Starting there with
      nothing cannot be better.

follow_ups:
  - question: Can you see the answer in the running totals?
    answer: >-
      Add up the gains from station 0. The start is just after the lowest point, since from there
      the total never drops below where it began.
  - question: How would you find every start, if there could be several?
    answer: >-
      Write the running totals for two laps. A start works if none of the next n totals is below its
      own. A sliding minimum checks them all in O(n).
  - question: What if you must start at station 0, but may bring fuel?
    answer: Bring enough to lift the lowest running total to 0.

variables:
  n: the number of stations

expected_time: O(n)

approaches:
  - id: every_start
    idea: Try the lap from each station in turn.
    steps:
      - Start with an empty tank, and go round, adding the gas and taking off the cost.
      - Give up on this start when the tank falls below 0.
      - Return the first start that lasts for n stations, or -1.
    time: O(n²)
    space: O(1)
    why: Each of n starts may drive most of a lap.
    time_why: Many starts can get a long way before the same station stops them.
    space_why: Only the tank is kept.
    too_slow: true
  - id: restart
    idea: When the tank runs dry, start again from the next station.
    steps:
      - Add each station's gain to the tank, and to a total.
      - If the tank is below 0, empty it, and make the next station the start.
      - Return the start if the total is 0 or more, and -1 if not.
    time: O(n)
    space: O(1)
    why: One failure rules out every start up to it.
    time_why: Each station is visited once.
    space_why: Only the start, the tank and the total are kept.
