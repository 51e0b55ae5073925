schema: 1
title: Car Fleet
difficulty: medium
tags: [array, sorting, stack]
pattern: monotonic stack
leetcode: 853
topic: stack
lists: [neetcode150]
order: 6
importance: 2

signature:
  name: carFleet
  params:
    - {name: target, type: int}
    - {name: position, type: "int[]"}
    - {name: speed, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 12
constraints:
  target: {min: 1, max: 1000000}
  position: {length: [1, 100000], min: 0, max: 999999, distinct: true}
  speed: {length: [1, 100000], min: 1, max: 1000000}

hints:
  - You need not find where cars meet. When would each car arrive if it had the road to itself?
  - >-
    A car is held up exactly if it would arrive no later than some car ahead. Nothing behind a car
    can affect it.
  - >-
    Sort the cars from the front to the back, and keep the arrival time of the latest fleet. A car
    that would arrive after that leads a new fleet. Any other joins it.

edge_cases:
  - The cars are not given in order of position.
  - Cars that meet exactly at the target are one fleet.
  - A faster car may run out of road before it catches up.
  - The car just ahead may itself be held up. Compare with its fleet, and not with its own time.
  - Times are fractions, so whole-number division makes different ones equal.

questions:
  - question: What is the best complexity?
    answer: O(n log n) time, for the sort, and O(n) space.
  - question: Where is the stack?
    answer: >-
      The fleets' arrival times form one, each later than the one below. Going from the front,
      nothing is popped and only the top is read, so one variable and a count will do.
  - question: Is it safe to compare the times as floating-point numbers?
    answer: >-
      With doubles, yes. Equal fractions give equal doubles, and unequal ones here differ by about
      one part in 10¹² or more. A 32-bit float is too coarse. To avoid the question, cross-multiply
      in 64-bit integers.

follow_ups:
  - question: How would you return the size of each fleet?
    answer: >-
      Keep a list. Add a 1 for a car that leads a fleet, and raise the last entry for one that
      joins.
  - question: What if the road has no end?
    answer: >-
      Then any faster car catches up in the end. Going from the front, a car leads a fleet if it is
      no faster than the latest leader.
  - question: Can you avoid the sort?
    answer: >-
      Write each time into an array at the car's position, and read it backwards. That takes O(n +
      target) time and O(target) space.

variables:
  n: the number of cars

expected_time: O(n log n)

approaches:
  - id: every_car_ahead
    too_slow: true
    idea: A car leads a fleet if every car ahead of it would arrive sooner.
    steps:
      - Work out when each car would arrive on an empty road.
      - For each car, look among all the others for one that is ahead and no sooner.
      - Count the cars that have none.
    time: O(n²)
    space: O(n)
    why: Each car is compared with every other.
    time_why: If no car is held up, each of the n searches reads all n cars.
    space_why: The arrival times.
  - id: front_to_back
    idea: Take the cars from the front, and compare each with the fleet just ahead.
    steps:
      - Sort the cars by position, nearest to the target first.
      - Work out when the next car would arrive on an empty road.
      - If that is later than the latest fleet, count a new fleet with this time.
    time: O(n log n)
    space: O(n)
    why: After the sort, each car takes one comparison.
    time_why: The sort outweighs the single pass.
    space_why: The sorted cars.
