schema: 1
title: Jump Game
difficulty: medium
tags: [array, greedy]
pattern: farthest reach
leetcode: 55
topic: greedy
lists: [blind75, neetcode150]
order: 2
importance: 4

signature:
  name: canJump
  params:
    - {name: nums, type: "int[]"}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 16
constraints:
  nums: {length: [1, 10000], min: 0, max: 100000}

hints:
  - If you can reach some index, what do you know about those before it?
  - >-
    A jump may fall short, so the indices that you can reach have no gaps. One number describes them
    all.
  - >-
    Go from left to right, and keep the farthest index in reach. If you come to an index beyond it,
    you are stuck. Otherwise raise it to i + nums[i], if that is farther.

edge_cases:
  - With one index the answer is true, even if it holds 0.
  - The number at the last index never matters.
  - The longest jump may land on a 0 that a shorter one would have got past.
  - A large number is of no use at an index that you cannot reach.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(1) space.
  - question: Why is it enough to know the farthest index?
    answer: >-
      The jump that got there could have stopped anywhere on the way, and so could those before it.
      Every earlier index is in reach too.
  - question: My O(n²) table is accepted. Is it good enough?
    answer: >-
      The limits are too small for a timer to rule it out reliably. An interviewer will expect the
      single pass, and `kata compare` shows the difference.

follow_ups:
  - question: Can you do it from the other end?
    answer: >-
      Keep the leftmost index that is known to reach the end, starting with the last. Going
      backwards, move it to any index that can jump to it. See whether it ends at 0.
  - question: What if each jump had to be exactly nums[i] long, to the left or the right?
    answer: >-
      The indices in reach would have gaps. Search them as a graph with two edges from each index,
      which is still O(n).
  - question: How would you find the fewest jumps?
    answer: >-
      Note where the reach of the current number of jumps ends, and count one more each time you
      must go past it. That is Jump Game II.

variables:
  n: the length of nums

expected_time: O(n)

approaches:
  - id: table
    idea: From the back, mark each index from which the end can be reached.
    steps:
      - The last index is good.
      - Going backwards, an index is good if any index within its jump is good.
      - Return whether index 0 is good.
    time: O(n²)
    space: O(n)
    slower: true
    why: Each index may look at all those after it.
    time_why: Where long jumps lead nowhere, every landing place is tried.
    space_why: One flag for each index.
  - id: farthest_reach
    idea: Walk forwards, keeping the farthest index that is in reach.
    steps:
      - At first only index 0 is in reach.
      - If the current index is beyond the reach, return false.
      - Otherwise extend the reach with this index's longest jump.
      - If the walk gets to the end, return true.
    time: O(n)
    space: O(1)
    why: One pass, with one number.
    time_why: Each index is looked at once, however long its jump is.
    space_why: Only the reach is kept.
