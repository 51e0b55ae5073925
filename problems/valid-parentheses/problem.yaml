schema: 1
title: Valid Parentheses
difficulty: easy
tags: [string, stack]
pattern: matching with a stack
leetcode: 20
topic: stack
lists: [blind75, neetcode150]
order: 1
importance: 5

signature:
  name: isValid
  params:
    - {name: s, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 64
random_length: 16
constraints:
  s: {length: [1, 10000], alphabet: "()[]{}"}

hints:
  - Several brackets are open, and a closing one arrives. Which of them must it close?
  - The latest to open is the first to close. Which structure gives things back in that order?
  - >-
    For an opening bracket, push the one that would close it. A closing bracket must equal the one
    that you pop. At the end the stack must be empty.

edge_cases:
  - A closing bracket may come when nothing is open.
  - Brackets may still be open at the end.
  - Each kind may balance on its own while two pairs cross.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(n) space. The first half of the string may be all opening brackets.
  - question: Why not keep a counter for each kind?
    answer: Counters forget the order. They cannot tell `{(})`, where the pairs cross, from `{()}`.

follow_ups:
  - question: What if there is only one kind of bracket?
    answer: >-
      Then only the height of the stack matters. Keep a counter, which must never go below 0 and
      must end at 0. That is O(1) space.
  - question: How would an editor point at the fault?
    answer: >-
      Push indices. The fault is the first closing bracket that does not match the top, or else an
      opening one that is left on the stack.

variables:
  n: the length of the string

expected_time: O(n)

approaches:
  - id: erase_pairs
    idea: Keep erasing pairs that have nothing between them.
    steps:
      - Erase every (), [] and {}.
      - Repeat until the string stops getting shorter.
      - It was valid if nothing is left.
    time: O(n²)
    space: O(n)
    why: A pass may erase only the innermost pair.
    time_why: Deep nesting needs up to n/2 passes, and each copies the string.
    space_why: The copy of the string.
    slower: true
  - id: stack
    idea: Keep a stack of the closing brackets that are owed.
    steps:
      - For an opening bracket, push its partner.
      - For a closing bracket, fail if the stack is empty or has another on top. Otherwise pop.
      - The string is valid if nothing is owed at the end.
    time: O(n)
    space: O(n)
    why: Each bracket is one push or one pop.
    time_why: The string is read once.
    space_why: Every bracket may be an opening one.
