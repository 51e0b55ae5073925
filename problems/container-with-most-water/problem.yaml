schema: 1
title: Container With Most Water
difficulty: medium
tags: [array, two pointers, greedy]
pattern: two pointers
leetcode: 11
topic: two-pointers
lists: [blind75, neetcode150]
order: 4
importance: 4

aliases:
  params: {height: heights}
signature:
  name: maxArea
  params:
    - {name: height, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 16
constraints:
  height: {length: [2, 100000], min: 0, max: 10000}

hints:
  - Start with the widest container. What must be true of a narrower one that beats it?
  - Keep the shorter of the two walls, and move the other one inwards. Can the water ever grow?
  - >-
    It cannot, so the shorter wall is finished with. Note what the pair holds, move the shorter
    wall's pointer inwards, and repeat until the two meet.

edge_cases:
  - The width is the difference of the indices. Neighbours are 1 apart.
  - The best pair need not be the tallest two, nor the widest.
  - Walls may have the height 0, and the answer may be 0.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space, with two pointers.
  - question: Why is it safe to drop the shorter wall?
    answer: >-
      Every other container that it could still be part of is narrower, and no taller than that
      wall. So none of them beats the one that you have just measured.
  - question: Which pointer moves when the heights are equal?
    answer: Either, or both. The same argument holds for each of the two walls.

follow_ups:
  - question: Can you measure fewer containers?
    answer: >-
      After dropping a wall, also pass over those on its side that are no taller. They are narrower
      with no gain in height. It is still O(n).
  - question: What if the walls stand at uneven distances?
    answer: >-
      With the positions in order, take the width from them. Moving inwards still narrows the
      container, so the argument stands.
  - question: How does this differ from Trapping Rain Water?
    answer: >-
      Here two walls are chosen, and the rest are ignored. There every bar takes up room and holds
      water back, and the depths above all of them are added up.

variables:
  n: the number of walls

expected_time: O(n)

approaches:
  - id: every_pair
    idea: Measure the container of every two walls.
    steps:
      - Take each wall as the left one, and each later wall as the right.
      - Keep the greatest width times shorter height.
    time: O(n²)
    space: O(1)
    why: There are n(n-1)/2 pairs.
    time_why: Every pair is measured, whatever the heights.
    space_why: Two indices, and the best so far.
    too_slow: true
  - id: drop_the_shorter
    idea: Start with the widest pair, and keep dropping the shorter wall.
    steps:
      - Put a pointer at each end.
      - Measure their container, and keep the best.
      - Move the pointer of the shorter wall inwards, until the two meet.
    time: O(n)
    space: O(1)
    why: Each step drops one wall for good.
    time_why: Only n-1 containers are measured.
    space_why: Two indices, and the best so far.
