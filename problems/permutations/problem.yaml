schema: 1
title: Permutations
difficulty: medium
tags: [recursion, backtracking]
pattern: permutations
leetcode: 46
topic: backtracking
lists: [neetcode150, backtracking]
order: 4
importance: 4
prerequisites: [subsets]

signature:
  name: permute
  params:
    - {name: nums, type: "int[]"}
  returns: list<list<int>>
ignore_order: outer
item: permutation
rules: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  nums: {length: [1, 6], min: -10, max: 10, distinct: true}

hints:
  - Any number can come first. Once it is chosen, what problem is left?
  - >-
    Fill the places from the left. A start index is not enough here, since the next number may be
    any unused one, even from earlier in the list.
  - >-
    Keep the placed numbers at the front of nums, and the unused ones behind them. To fill place p,
    swap each of nums[p..] into it, recurse on p+1, and swap back. Copy nums when p reaches the end.

edge_cases:
  - One number has one permutation, so the answer is a list that holds one list.
  - Zero and negative numbers may appear, so neither can serve as a mark for "used".
  - Six numbers have 720 permutations.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·n!) time, which is the size of the answer: n! permutations of n numbers each. The search
      needs O(n) space beside it.
  - question: Why swap back?
    answer: >-
      The loop expects each unused number to stay where it was. If deeper calls leave them moved,
      it places some twice and others never.
  - question: Should I use swaps, or a list of used flags?
    answer: >-
      Either is fine. Swaps need no second list. Flags keep the order of the input, so sorted
      numbers give sorted permutations, and they adapt more easily to repeated values.

follow_ups:
  - question: What changes if the numbers may repeat?
    answer: >-
      Each place must try each value only once. Count the values, and loop over those with copies
      left instead of over positions.
  - question: How would you find the k-th permutation in sorted order directly?
    answer: >-
      Each first number heads (n−1)! permutations. Counting from zero, k divided by (n−1)! picks it
      from the sorted numbers; go on with the remainder and the numbers that are left.
  - question: How would you draw one permutation at random, with all equally likely?
    answer: >-
      Follow one branch of the swap search: for each place p, swap in a random one of nums[p..].
      That is the Fisher–Yates shuffle, and takes O(n).

variables:
  n: how many numbers there are

approaches:
  - id: insertion
    idea: Put each new number into every gap of every permutation of the numbers before it.
    steps:
      - Start with one empty permutation.
      - Take the next number, and insert it at each position of each permutation so far.
      - The longer permutations replace the shorter ones.
    time: O(n·n!)
    space: O(n!)
    why: The last round keeps (n−1)! shorter lists beside the answer.
    time_why: The last round outweighs the rest, and builds n! lists of n numbers.
    space_why: The round before the last holds (n−1)! lists of n−1 numbers.
  - id: used_flags
    idea: Fill the places from the left, with a flag for each number that is in use.
    steps:
      - For the next place, try each number whose flag is clear.
      - Set the flag, add the number, and fill the other places.
      - Take the number back, and clear its flag.
      - When the list is full, copy it into the answer.
    time: O(n·n!)
    space: O(n)
    why: Each call reads all n flags, or copies n numbers.
    time_why: There are fewer than 3·n! calls, and each does O(n) work.
    space_why: The flags, the shared list, and a recursion that is n deep.
  - id: swaps
    idea: Rearrange the list itself, with placed numbers in front and unused ones behind.
    steps:
      - Swap each unused number in turn into the next place.
      - Arrange the numbers behind it, and swap it back.
      - Past the last place, copy the list into the answer.
    time: O(n·n!)
    space: O(n)
    why: Only unused numbers are tried; the copies are the cost.
    time_why: Each of the n! permutations takes a few swaps on average, and a copy of n numbers.
    space_why: Only the recursion, which is n deep.
