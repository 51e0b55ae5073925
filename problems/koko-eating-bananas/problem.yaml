schema: 1
title: Koko Eating Bananas
difficulty: medium
tags: [array, binary search]
pattern: binary search on the answer
leetcode: 875
topic: binary-search
lists: [neetcode150]
order: 3
importance: 4
prerequisites: [binary-search]

signature:
  name: minEatingSpeed
  params:
    - {name: piles, type: "int[]"}
    - {name: h, type: int}
  returns: int
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 10
constraints:
  piles: {length: [1, 10000], min: 1, max: 1000000000}
  h: {min: 1, max: 1000000000}

hints:
  - Suppose that someone names a speed. How would you check whether it is enough?
  - >-
    A pile takes its size divided by the speed, rounded up. If a speed is enough, so is every higher
    one. Which speed is certain to be enough?
  - >-
    Search the speeds from 1 to the largest pile. If the middle one takes at most `h` hours, keep it
    and the lower half. Otherwise keep only the higher speeds.

edge_cases:
  - With one hour for each pile, the answer is the largest pile.
  - With plenty of time the answer is 1, and never 0.
  - Several speeds may take exactly `h` hours, or none may.
  - At a low speed, the total of the hours may not fit in 32 bits.

questions:
  - question: What is the best complexity?
    answer: O(n log m) time and O(1) space, for n piles of at most m bananas.
  - question: The piles are not sorted. How can binary search apply?
    answer: >-
      It searches the speeds, and not the piles. The slow speeds all fail and the rest all succeed,
      and that is the only order that it needs.
  - question: How do I round a division up?
    answer: >-
      For positive whole numbers, `(pile + speed - 1) / speed` with the remainder dropped. In Java
      and C++, `ceil(pile / speed)` does not work: the division has already rounded down.

follow_ups:
  - question: Can the search start from a higher speed than 1?
    answer: >-
      Yes, from the total divided by `h`, rounded up. That speed would be needed even if no part of
      an hour were wasted.
  - question: >-
      Parcels must be shipped in order within d days. What is the least capacity of the ship?
    answer: >-
      Search the capacities from the heaviest parcel to the total weight. To check one, fill each
      day until the next parcel does not fit, and count the days.

variables:
  n: the number of piles
  m: the size of the largest pile

expected_time: O(n log m)

approaches:
  - id: every_speed
    idea: Try the speeds 1, 2, 3 and so on, until one is enough.
    steps:
      - Add up the hours that the piles take at this speed, rounding each up.
      - If that is more than `h`, try the next speed.
    time: O(n·m)
    space: O(1)
    why: Up to m speeds, each tried on every pile.
    time_why: The answer may be as large as m, and each try reads n piles.
    space_why: A speed and a total.
    too_slow: true
  - id: halve_the_speeds
    idea: Binary search the speeds for the first that is enough.
    steps:
      - The answer is from 1 to the largest pile, at which each pile takes one hour.
      - Count the hours at the middle speed.
      - If they fit in `h`, the answer is that speed or lower. Otherwise it is higher.
      - Stop when one speed is left.
    time: O(n log m)
    space: O(1)
    why: About log m speeds, each tried on every pile.
    time_why: The range of m speeds halves with each pass over the piles.
    space_why: The ends of the range, and a total.
