schema: 1
title: Longest Common Subsequence
difficulty: medium
tags: [string, dynamic programming]
pattern: DP on two strings
leetcode: 1143
topic: 2d-dp
lists: [blind75, neetcode150]
order: 2
importance: 4
prerequisites: [house-robber]

signature:
  name: longestCommonSubsequence
  params:
    - {name: text1, type: string}
    - {name: text2, type: string}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 14
constraints:
  text1: {length: [1, 1000], alphabet: a-z}
  text2: {length: [1, 1000], alphabet: a-z}

hints:
  - >-
    Look only at the last letter of each string. What do you know if the two are equal? What if they
    differ?
  - >-
    Equal letters can be paired, and leave two shorter prefixes. Of two that differ, at least one
    goes unused, so try dropping each.
  - >-
    Make a table with a cell for each pair of prefixes, and zeros for the empty ones. On a match, a
    cell is 1 more than its diagonal neighbour. Otherwise it is the larger of the cells above and on
    the left.

edge_cases:
  - The shared letters need not be neighbours in either string.
  - One letter cannot be paired twice. For "aaa" and "a" the answer is 1.
  - Pairing the first letter that you can may use up the other string, as with "xabc" and "abcx".

questions:
  - question: What is the best complexity?
    answer: >-
      O(m·n) time, and O(min(m, n)) space if the row runs along the shorter string. Nothing much
      faster is known for all inputs.
  - question: Why is it safe to pair two equal last letters?
    answer: >-
      If a best subsequence uses neither, adding the pair would improve it. If it pairs one of them
      with an earlier letter, that partner can be moved to the end at no loss.
  - question: Why does a match read the diagonal, and not the larger neighbour?
    answer: >-
      The cells above and on the left may each have used one of these two letters already. Only the
      diagonal has used neither.

follow_ups:
  - question: How would you return the subsequence itself?
    answer: >-
      Keep the whole table, and walk back from the last cell. On a match, take the letter and step
      diagonally. Otherwise step to the larger neighbour.
  - question: What if the shared letters must be neighbours?
    answer: >-
      Let a cell be the length of the shared run that ends at those two letters. A mismatch makes it
      0, and the answer is the largest cell.
  - question: How long is the shortest string that has both as subsequences?
    answer: m + n, less the answer here. The shared letters are written only once.

variables:
  n: the length of text2
  m: the length of text1

expected_time: O(m·n)

approaches:
  - id: memoised
    idea: Pair the next two letters or skip one of them, and remember each pair of positions.
    steps:
      - If either string is used up, the length is 0.
      - If the next letters match, count 1 and move on in both.
      - Otherwise take the better of moving on in one or in the other.
    time: O(m·n)
    space: O(m·n)
    why: Each pair of positions is solved once.
    time_why: There are m·n pairs, and each makes at most two calls.
    space_why: The cache, and calls up to m + n deep.
  - id: table
    idea: Fill a table with the answer for every pair of prefixes.
    steps:
      - The row and the column of an empty prefix hold zeros.
      - If two prefixes end in the same letter, their cell is the diagonal plus 1.
      - Otherwise it is the larger of the cell above and the cell on the left.
      - Return the bottom right cell.
    time: O(m·n)
    space: O(m·n)
    why: Constant work for each cell, with no recursion.
    time_why: Each letter of one string meets each letter of the other once.
    space_why: The table has (m + 1)·(n + 1) lengths.
  - id: two_rows
    idea: Fill the table of prefixes, keeping only the row above.
    steps:
      - Start with a row of n + 1 zeros, for the empty prefix of text1.
      - For each letter of text1, build a new row. A match gives the diagonal plus 1.
      - A mismatch gives the larger of the cell above and the cell on the left.
      - Return the last cell of the last row.
    time: O(m·n)
    space: O(n)
    why: Constant work for each cell, and two rows at a time.
    time_why: Each letter of one string meets each letter of the other once.
    space_why: Two rows of n + 1 lengths.
