schema: 1
title: Palindrome Partitioning
difficulty: medium
tags: [recursion, backtracking]
pattern: partitioning
leetcode: 131
topic: backtracking
lists: [neetcode150, backtracking]
order: 10
importance: 2
prerequisites: [subsets]

signature:
  name: partition
  params:
    - {name: s, type: string}
  returns: list<list<string>>
ignore_order: outer
item: partition
rules: true
overflow: error
random_inputs: 1000
random_scale: 1
constraints:
  s: {length: [1, 16], alphabet: a-z}

hints:
  - Think only about the first piece. Where can it end?
  - The first piece is any prefix that is a palindrome, and what follows is the same problem again.
  - >-
    Recurse on the index where the next piece starts. For each end that gives a palindrome, add the
    piece, recurse from there and take it back. At the end of the string, record a copy.

edge_cases:
  - Single letters are palindromes, so there is always at least one partition.
  - A palindrome may be of odd or even length, and may be the whole string.
  - A prefix that fails does not rule out a longer one. "ab" is no palindrome, but "aba" is.
  - Sixteen equal letters can be cut anywhere, which gives 32,768 partitions.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·2ⁿ) time. If all the letters are equal, each of the n−1 gaps may be cut or not, and each
      partition has n letters to write. The search needs O(n) space beside the answer.
  - question: Which pattern is this?
    answer: >-
      Backtracking over cuts: choose the next piece, partition the rest, and undo the choice.
  - question: Is there a brute force?
    answer: >-
      Yes. Try every set of cuts, and test its pieces. Backtracking drops all the sets that begin
      with a bad piece at once.

follow_ups:
  - question: How could you avoid testing the same piece again and again?
    answer: >-
      Fill a table first: a piece is a palindrome if its ends match and its inside is one. That
      takes O(n²) time and space, and makes each test O(1). Writing the answer is still O(n·2ⁿ).
  - question: What would you change if only the fewest cuts were wanted?
    answer: >-
      Keep the fewest pieces for each prefix: one more than the best prefix that leaves a
      palindrome after it. With a table of palindromes that is O(n²). The cuts are one fewer.
  - question: How would you count the partitions without listing them?
    answer: >-
      Let ways[n] be 1, and ways[i] the sum of ways[j] over the palindromes that run from i up to
      j. The count is ways[0], in O(n²) with the same table.

variables:
  n: the length of the string

approaches:
  - id: suffix_lists
    idea: List the partitions of every suffix, from the shortest to the whole string.
    steps:
      - The empty suffix has one partition, with no pieces.
      - For each start, from the right, find the palindromes that begin there.
      - Put each in front of a copy of every partition of what follows it.
    time: O(n·2ⁿ)
    space: O(n·2ⁿ)
    why: Each piece is tested once, but every suffix's list is kept.
    time_why: The lists at most double with each letter, and copying a partition is O(n).
    space_why: The lists for the shorter suffixes are together about as big as the answer.
  - id: cut_masks
    idea: Try every set of cuts, and keep those that leave only palindromes.
    steps:
      - Give each of the n−1 gaps a bit, and count through all the masks.
      - Cut the string wherever a bit is set.
      - Keep the pieces if all are palindromes.
    time: O(n·2ⁿ)
    space: O(n)
    why: Every set of cuts is tried, however few palindromes there are.
    time_why: There are 2ⁿ⁻¹ masks for any string, and each takes O(n) to cut and test.
    space_why: The pieces of one mask.
  - id: backtracking
    idea: Cut off each prefix that is a palindrome, and partition the rest.
    steps:
      - Try each end for the next piece, and pass over those that give no palindrome.
      - Add the piece, partition what follows it, and take it back.
      - At the end of the string, copy the pieces into the answer.
    time: O(n·2ⁿ)
    space: O(n)
    why: A bad piece is dropped at once, with all that could follow it.
    time_why: Equal letters give 2ⁿ⁻¹ partitions, each copied in O(n). Other strings give fewer.
    space_why: The current pieces, and a recursion up to n deep.
