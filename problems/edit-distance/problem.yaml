schema: 1
title: Edit Distance
difficulty: medium
tags: [string, dynamic programming]
pattern: DP on two strings
leetcode: 72
topic: 2d-dp
lists: [neetcode150]
order: 9
importance: 4
prerequisites: [longest-common-subsequence]

signature:
  name: minDistance
  params:
    - {name: word1, type: string}
    - {name: word2, type: string}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 12
constraints:
  word1: {length: [0, 500], alphabet: a-z}
  word2: {length: [0, 500], alphabet: a-z}

hints:
  - Look at the last letter of each word. If they are equal, is there anything to do about them?
  - >-
    If they differ, one of three edits deals with the end. Each leaves the same problem on shorter
    prefixes.
  - >-
    Make a table with a cell for each pair of prefixes. The first row and column count 0, 1, 2 and
    so on. A match copies the diagonal. Otherwise add 1 to the least of the diagonal, the cell above
    and the cell on the left.

edge_cases:
  - Either word may be empty. The answer is then the length of the other.
  - Swapping two neighbours takes two edits.
  - Words of equal length may still be best served by a deletion and an insertion.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time, and O(min(m, n)) space if the row runs along the shorter word.
  - question: Which neighbour is which edit?
    answer: >-
      With word1 down the side, the cell above deletes its last letter. The cell on the left inserts
      the last letter of word2. The diagonal replaces one with the other.
  - question: Is it not the longer length, less the longest common subsequence?
    answer: >-
      No. Keeping a shared letter can cost more than it saves. "ab" and "ba" share one, and still
      need two edits.

follow_ups:
  - question: What if the three edits had different costs?
    answer: >-
      Add each edit's own cost to its neighbour before taking the least. The first row and column go
      up by the cost of an insertion and of a deletion.
  - question: What if you only need to know whether the distance is at most k?
    answer: >-
      Fill only the cells within k of the main diagonal, since any other is more than k already.
      That is O(k) cells a row.
  - question: How would you list the edits?
    answer: >-
      Keep the whole table, and walk back from the last cell, each time to a neighbour that gave the
      cell its value.

variables:
  n: the length of word2
  m: the length of word1

expected_time: O(m·n)

approaches:
  - id: memoised
    idea: >-
      At the first letters that differ, try all three edits, and remember each pair of positions.
    steps:
      - If one word is used up, the cost is what is left of the other.
      - If the next letters match, move on in both for nothing.
      - Otherwise pay 1, and take the best of moving on in the first, in the second, or in both.
    time: O(m·n)
    space: O(m·n)
    why: Each pair of positions is solved once.
    time_why: There are m·n pairs, and each makes at most three calls.
    space_why: The cache, and calls up to m + n deep.
  - id: table
    idea: Fill a table with the distance between every pair of prefixes.
    steps:
      - The first row and column count up from 0, since one of their prefixes is empty.
      - If the last letters match, copy the diagonal.
      - Otherwise add 1 to the least of the diagonal, the cell above and the cell on the left.
      - Return the last cell.
    time: O(m·n)
    space: O(m·n)
    why: Constant work for each cell, and nothing recurses.
    time_why: There are (m + 1)·(n + 1) cells, and each reads at most three others.
    space_why: The whole table is kept.
  - id: two_rows
    idea: Fill the table of distances between prefixes, keeping only the row above.
    steps:
      - The first row is 0 to n, for building each prefix of word2 from nothing.
      - Each later row begins with 1 more than the row above, for one more deletion.
      - A match copies the diagonal. A mismatch is 1 more than the least of the three neighbours.
      - Return the last cell of the last row.
    time: O(m·n)
    space: O(n)
    why: Constant work for each cell, and two rows at a time.
    time_why: Each letter of one word meets each letter of the other once.
    space_why: Two rows of n + 1 distances.
