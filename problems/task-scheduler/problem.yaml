schema: 1
title: Task Scheduler
difficulty: medium
tags: [counting, greedy, heap]
pattern: most frequent first
leetcode: 621
topic: heap
lists: [neetcode150]
order: 5
importance: 3
prerequisites: [kth-largest-element-in-an-array]

signature:
  name: leastInterval
  params:
    - {name: tasks, type: "char[]"}
    - {name: n, type: int}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 20
constraints:
  tasks: {length: [1, 10000], alphabet: A-Z}
  n: {min: 0, max: 100}

hints:
  - Only the count of each letter matters. Which letter is most likely to force idle steps?
  - >-
    Always run the letter with most left, among those that are ready. Or lay out the commonest
    letter first, as tightly as is allowed, and look at the gaps.
  - >-
    If the commonest letter comes `most` times, there are most − 1 full rounds of n + 1 steps, and
    then a step for each letter that is as common. The answer is that, or the number of tasks if it
    is larger.

edge_cases:
  - With n = 0 there is never a wait.
  - No idle steps follow the last task.
  - Several letters may tie for the highest count.
  - With many different letters the gaps overflow, and the answer is just the number of tasks.

questions:
  - question: What is the best complexity?
    answer: O(m) time for m tasks, and O(1) space, since there are only 26 counts.
  - question: Why is there no idle step when the gaps overflow?
    answer: >-
      A round may be longer than n + 1. Deal the other tasks over the rounds in turn, commonest
      letter first. No letter comes twice in a round, and a longer round only moves equal letters
      further apart.
  - question: Why run the letter with most left first?
    answer: >-
      It needs the most waits. Starting it early lets the other letters fill them. If those are
      spent first, its waits stay empty.

follow_ups:
  - question: How would you return the schedule itself?
    answer: Use the heap, with the letter beside each count, and write down what runs at each step.
  - question: What if the tasks must run in the order given?
    answer: >-
      There is then no choice. Keep the time at which each letter is next allowed, and move the
      clock on to it when it has not come yet.

variables:
  m: the number of tasks (n is the wait)

expected_time: O(m)

approaches:
  - id: scan_the_letters
    idea: Play the schedule out, and look through the letters for the best one to run next.
    steps:
      - Keep each letter's count of tasks left, and the step at which it is ready again.
      - If no letter is ready, jump the clock to the end of the first wait.
      - Of the letters that are ready, run the one that has most tasks left.
      - It is ready again after n more steps. Repeat until no task is left.
    time: O(m)
    space: O(1)
    why: Each task costs a look at up to 26 letters.
    time_why: There is one turn for each of the m tasks, since idle steps are jumped over.
    space_why: Two numbers for each of at most 26 letters.
  - id: max_heap
    idea: At each step, run the ready letter that has most tasks left.
    steps:
      - Put the count of each letter in a max-heap.
      - Run the top one. If it has more left, queue it with the step at which its wait ends.
      - Move a letter from the queue back to the heap when its wait is over.
      - If no letter is ready, jump the clock to the end of the first wait.
    time: O(m)
    space: O(1)
    why: One step for each task, on a heap of at most 26 counts.
    time_why: Idle steps are jumped over, so the length of the wait costs nothing.
    space_why: The heap and the queue hold 26 counts between them at most.
  - id: count_rounds
    idea: Let the commonest letter set the length, and fit the others into its gaps.
    steps:
      - Find the highest count, `most`, and how many letters have it.
      - >-
        Each run of such a letter but the last starts a round of n + 1 steps. The last round holds
        only the tied letters.
      - >-
        If there are more tasks than that makes steps, none is idle. So return the larger of the
        two.
    time: O(m)
    space: O(1)
    why: One pass to count, and then a formula.
    time_why: Counting reads each task once, and the rest reads only 26 counts.
    space_why: One count for each letter.
