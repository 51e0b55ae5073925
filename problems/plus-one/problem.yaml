schema: 1
title: Plus One
difficulty: easy
tags: [array, math]
pattern: digit by digit
leetcode: 66
topic: math-and-geometry
lists: [neetcode150]
order: 5
importance: 1

signature:
  name: plusOne
  params:
    - {name: digits, type: "int[]"}
  returns: "int[]"
rules: true
overflow: error
random_inputs: 1000
random_scale: 4
random_length: 24
constraints:
  digits: {length: [1, 100], min: 0, max: 9}

hints:
  - A hundred digits fit in no fixed-size integer. How do you add 1 on paper?
  - Start from the last digit. Which digit passes a carry on, and what does it become?
  - >-
    From the right, turn each 9 into 0. Add 1 to the first digit that is not a 9, and stop. If there
    is none, put a 1 in front.

edge_cases:
  - If every digit is 9, the answer is one digit longer.
  - A 9 changes only if all the digits after it are 9 too.
  - The number may be 0.
  - The number may be far too large for 64 bits.

questions:
  - question: What is the best complexity?
    answer: O(n) time, since every digit may change, and O(1) space besides the answer.
  - question: Why is there no variable for the carry?
    answer: >-
      The loop goes on only while the carry is 1. As soon as it would be 0, the function returns.

follow_ups:
  - question: What does it cost to add 1 again and again?
    answer: >-
      O(1) a call on average. The last digit changes every time, the one before it every tenth time,
      and so on, which adds up to 10/9 digits a call.
  - question: What if the digits are in a linked list, most significant first?
    answer: >-
      Put a dummy 0 in front, and find the last node that is not a 9. Add 1 to it, and set all after
      it to 0. Keep the dummy only if it became 1.
  - question: How would you add any number k?
    answer: >-
      Start with k as the carry. At each digit, add the carry, keep the sum modulo 10, and carry the
      rest. What is left at the end gives the new leading digits.

variables:
  n: the number of digits

expected_time: O(n)

approaches:
  - id: big_integer
    idea: Turn the digits into a number, add 1, and take it apart again.
    steps:
      - Build the number, a digit at a time.
      - Add 1.
      - Divide by 10 until nothing is left, and reverse the remainders.
    time: O(n²)
    space: O(n)
    slower: true
    why: Each of n steps works on a number of up to n digits.
    time_why: Multiplying or dividing a big integer by 10 touches all of it.
    space_why: The big integer.
    notes: >-
      It needs integers of any size, which Python and Java have and C++ must build. It also avoids
      the carry, which is what the question is about.
  - id: carry
    idea: Add as on paper, from the right, and stop when there is no carry.
    steps:
      - Walk from the last digit, and turn each 9 into 0.
      - At the first other digit, add 1 and return.
      - If all were 9, return a 1 followed by the zeros.
    time: O(n)
    space: O(1)
    why: Each digit is visited at most once.
    time_why: Only the nines at the end, and one digit more, are touched.
    space_why: It changes the digits in place. Only all nines need a longer array.
