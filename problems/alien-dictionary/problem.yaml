schema: 1
title: Alien Dictionary
difficulty: hard
tags: [graph, string, topological sort]
pattern: topological sort
leetcode: 269
topic: advanced-graphs
lists: [blind75, neetcode150]
order: 5
importance: 3
prerequisites: [course-schedule, course-schedule-ii]

aliases:
  names: [foreignDictionary]
signature:
  name: alienOrder
  params:
    - {name: words, type: "string[]"}
  returns: string
checker: true
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 4
constraints:
  words: {length: [1, 100], inner_length: [1, 100], alphabet: a-z}

hints:
  - One word stands just before another. What exactly does that tell you about the letters?
  - >-
    Only the first place where they differ tells you anything, and it gives one rule, that this
    letter comes before that. Rules are the edges of a graph.
  - >-
    Make a node of every letter in the words, and take a rule from each two neighbouring words. Sort
    the nodes topologically. Return "" if there is a cycle, or if a word stands before a shorter one
    that it begins with.

edge_cases:
  - A word that stands before its own prefix fits no order, though it gives no rule.
  - A letter that is in no rule must be in the answer too.
  - Equal words are allowed, and give no rule.
  - The same rule may come up twice. Count it as often as you store it.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n + V + E) time and O(V + E) space, for n letters in all, V different ones and E rules. With
      26 letters that is O(n) time and O(1) space.
  - question: Why is it enough to compare neighbouring words?
    answer: >-
      Being in order is transitive. An alphabet that puts each word no later than the next has
      sorted the whole list.
  - question: My order differs from the example. Is it wrong?
    answer: >-
      Not for that. Any order is accepted that has each letter of the words once, and sorts them.

follow_ups:
  - question: How would you tell whether the words fix the order completely?
    answer: They do exactly if only one letter is ready at each step.
  - question: How would you return the valid order that comes first in the English alphabet?
    answer: Keep the ready letters in a min-heap, in place of the queue.
  - question: Given the alphabet, how would you check that the words are sorted?
    answer: >-
      Map each letter to its place, and compare each word with the next by those places. No graph is
      needed.

variables:
  n: the number of letters in all the words together
  V: the number of different letters, at most 26
  E: the number of different rules that one letter comes before another

expected_time: O(n)
approaches:
  - id: depth_first
    idea: Write a letter only after a search has written all that must come before it.
    steps:
      - Take a rule from the first difference of each two neighbouring words.
      - If there is no difference and the first word is longer, return "".
      - For each letter, first place the letters that must precede it, and then add it.
      - Meeting a letter that is still on the path is a cycle, so return "".
    time: O(n + V + E)
    space: O(V + E)
    why: The words are read once, and each rule is followed once.
    time_why: >-
      A word is compared with at most two others, and a placed letter is never searched again.
    space_why: The rules, and calls up to V deep.
  - id: ready_queue
    idea: Keep writing a letter that no unwritten letter must precede.
    steps:
      - Take a rule from the first difference of each two neighbouring words.
      - If there is no difference and the first word is longer, return "".
      - Count the rules that hold each letter back, and queue the letters with none.
      - Write a letter, lower the counts of those after it, and queue any that reach zero.
      - If a letter is never written there is a cycle, so return "".
    time: O(n + V + E)
    space: O(V + E)
    why: The words are read once, and each rule lowers one count.
    time_why: A word is compared with at most two others, and each letter is queued once.
    space_why: The rules, the counts and the queue.
