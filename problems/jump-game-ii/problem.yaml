schema: 1
title: Jump Game II
difficulty: medium
tags: [array, greedy]
pattern: farthest reach
leetcode: 45
topic: greedy
lists: [neetcode150]
order: 3
importance: 3
prerequisites: [jump-game]

signature:
  name: jump
  params:
    - {name: nums, type: "int[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 16
constraints:
  nums: {length: [1, 10000], min: 0, max: 1000}

hints:
  - Which indices can you reach with one jump? Which need exactly two?
  - >-
    Those that need the same number of jumps form one stretch. The next stretch ends at the farthest
    place that any of them can jump to.
  - >-
    Walk forwards, keeping the farthest reach and the end of the current stretch. At that end, count
    a jump and move the end to the farthest reach. Stop before the last index.

edge_cases:
  - With one index, no jump is needed.
  - Do not count a jump from the last index, when a stretch ends exactly there.
  - Zeros may lie on the way. There is always a route past them.
  - Neither the longest jump nor the largest number need be the best choice.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: How can it count a jump without choosing where to land?
    answer: >-
      It is a breadth-first search whose levels are stretches of the array. Some index of the level
      reaches the farthest, and the count does not depend on which.
  - question: My O(n²) table is accepted. Is it good enough?
    answer: >-
      A jump is at most 1,000 long, so a timer cannot rule it out. An interviewer will expect the
      single pass, and `kata compare` shows the difference.

follow_ups:
  - question: What if the last index might be out of reach?
    answer: >-
      At the end of a stretch, see whether the farthest reach is beyond it. If not, you are stuck.
  - question: How would you return the indices of a best route?
    answer: >-
      Note which index gave the farthest reach in each stretch. Those, followed by the last index,
      are a best route.
  - question: What if each index charged a fee for landing there?
    answer: >-
      Reaching farther would no longer always be better. Work out the least cost for each index in
      order, with a heap of the earlier ones that can still reach it, in O(n log n).

variables:
  n: the length of nums

expected_time: O(n)

approaches:
  - id: table
    idea: From the back, work out the fewest jumps from each index.
    steps:
      - The last index needs no jump. Give every other n, which stands for no route.
      - Going backwards, an index needs 1 more than the best place within its jump.
      - Return the entry for index 0.
    time: O(n²)
    space: O(n)
    slower: true
    why: Each index may look at all those after it.
    time_why: Every landing place of every jump is tried.
    space_why: One count for each index.
  - id: levels
    idea: Treat the indices that need the same number of jumps as one stretch.
    steps:
      - The first stretch is index 0 alone.
      - At each index before the last, extend the farthest reach.
      - At the end of a stretch, count a jump. The next stretch ends at the farthest reach.
    time: O(n)
    space: O(1)
    why: A breadth-first search that needs no queue.
    time_why: Each index is looked at once, however long its jump is.
    space_why: Only the count and two indices are kept.
