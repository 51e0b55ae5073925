schema: 1
title: Evaluate Reverse Polish Notation
difficulty: medium
tags: [stack, recursion, arithmetic]
pattern: operand stack
leetcode: 150
topic: stack
lists: [neetcode150]
order: 3
importance: 3
prerequisites: [valid-parentheses]

signature:
  name: evalRPN
  params:
    - {name: tokens, type: "string[]"}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 7
constraints:
  tokens: {length: [1, 10000], inner_length: [1, 4], alphabet: "0-9+*/-"}

hints:
  - Read from the left. When you reach the first operator, where are its two operands?
  - >-
    An operator uses the two latest values that are not yet used, and its result becomes such a
    value.
  - >-
    Push each number. For an operator, pop the right operand and then the left, and push the result.
    The one value that remains is the answer.

edge_cases:
  - The expression may be a single number.
  - A negative number begins with the same character as the minus operator.
  - The first value popped is the right operand. That matters for `-` and `/`.
  - Division rounds towards zero, so -7 divided by 2 is -3.

questions:
  - question: What is the best complexity?
    answer: O(n) time and O(n) space, since all the numbers may come before the first operator.
  - question: Why is `//` wrong in Python?
    answer: >-
      It rounds down, so `-7 // 2` is -4. Use `int(left / right)`, which is exact for 32-bit values.
      In JavaScript, use `Math.trunc` and not `Math.floor`.
  - question: Where are the brackets, and the rule that * comes before +?
    answer: Neither is needed. The order of the tokens already says which operation is done first.

follow_ups:
  - question: How would you notice a badly formed expression?
    answer: >-
      An operator finds fewer than two values on the stack, or there is not exactly one at the end.
  - question: How would you turn an ordinary expression into this form?
    answer: >-
      Write numbers out at once, and hold operators on a stack. Before pushing one, write out those
      on top that bind at least as tightly. A closing bracket writes out all back to its opening
      one.

variables:
  n: the number of tokens

expected_time: O(n)

approaches:
  - id: first_operator
    idea: Keep replacing the first operator and its two operands with their result.
    steps:
      - Search from the start for the first operator. Its operands are the two tokens before it.
      - Replace those three tokens with the result.
      - Repeat until one token is left.
    time: O(n²)
    space: O(n)
    why: The list is searched again for each operator.
    time_why: There are about n/2 operators, and each search and replacement may pass n tokens.
    space_why: A copy of the tokens, which shrinks.
    slower: true
  - id: from_the_end
    idea: The last token is the outermost operation, so read backwards and recurse.
    steps:
      - Take the next token from the end. A number is its own value.
      - For an operator, work out the right operand and then the left in the same way.
      - Apply the operator to the two.
    time: O(n)
    space: O(n)
    why: There is one call for each token.
    time_why: Each call takes one token, and does at most one operation.
    space_why: The calls may be n/2 deep.
  - id: stack
    idea: Keep the values that are waiting for an operator on a stack.
    steps:
      - Push each number.
      - For an operator, pop the right operand, then the left, and push the result.
      - Return the one value that is left.
    time: O(n)
    space: O(n)
    why: Each token makes one push.
    time_why: A token costs at most two pops, one operation and one push.
    space_why: Just over half of the tokens are numbers, and all may be waiting at once.
