schema: 1
title: Interleaving String
difficulty: medium
tags: [string, dynamic programming]
pattern: DP on two strings
leetcode: 97
topic: 2d-dp
lists: [neetcode150]
order: 6
importance: 2
prerequisites: [longest-common-subsequence]

signature:
  name: isInterleave
  params:
    - {name: s1, type: string}
    - {name: s2, type: string}
    - {name: s3, type: string}
  returns: bool
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 8
constraints:
  s1: {length: [0, 100], alphabet: a-z}
  s2: {length: [0, 100], alphabet: a-z}
  s3: {length: [0, 200], alphabet: a-z}

hints:
  - >-
    When both strings offer the letter that you need, you cannot tell yet which to take. What
    describes where you are after either choice?
  - >-
    If you have used i letters of s1 and j of s2, the next letter to spell is s3[i + j]. So two
    numbers are enough.
  - >-
    Check the lengths first. Cell (i, j) is true if the cell above is true and the i-th letter of s1
    is the latest one spelt, or if the same holds for the cell on the left and s2. One row can be
    updated in place.

edge_cases:
  - Any of the strings may be empty. If all three are, the answer is true.
  - If the lengths do not add up, the answer is false, even when s3 begins well.
  - The right letters in the right numbers may still be in the wrong order.
  - Both strings may be subsequences of s3, and yet need the same letter of it.

questions:
  - question: What is the best complexity?
    answer: O(m·n) time, and O(min(m, n)) space if the row runs along the shorter string.
  - question: Why do two pointers not work?
    answer: >-
      When both strings offer the right letter, only later letters show which to take. With "ab" and
      "ac", spelling "acab" must begin with the second.
  - question: Must the strings take turns?
    answer: No. A run from one string may be of any length, and either string may go first.

follow_ups:
  - question: How would you count the ways to interleave them?
    answer: Store counts in place of booleans, and add the two sources where you now take either.
  - question: How would you say which string each letter came from?
    answer: >-
      Keep the whole table, and walk back from the last cell, always to a true neighbour whose
      letter matches.
  - question: What if there were three strings to interleave?
    answer: >-
      Use one position for each. The place in the result is still their sum, and the time is the
      product of the three lengths.

variables:
  n: the length of s2
  m: the length of s1

expected_time: O(m·n)

approaches:
  - id: memoised
    idea: Take the next letter from either string that offers it, and remember the dead ends.
    steps:
      - Return false unless the lengths add up.
      - The two positions add up to the position in s3. At its end, succeed.
      - Try each string whose next letter matches, and cache the result.
    time: O(m·n)
    space: O(m·n)
    why: Each pair of positions is tried once.
    time_why: There are (m + 1)·(n + 1) pairs, with two choices each.
    space_why: The cache, and calls m + n deep.
    notes: This uses more space than the statement's last question asks for.
  - id: table
    idea: Fill a table that says which pairs of prefixes can spell a prefix of s3.
    steps:
      - Return false unless the lengths add up. Two empty prefixes fit.
      - A cell fits if the one above does, and the latest letter of s1 is the latest of s3.
      - It also fits if the one on the left does, and the same holds for s2.
      - Return the bottom right cell.
    time: O(m·n)
    space: O(m·n)
    why: Two comparisons for each cell, with no recursion.
    time_why: Each of m + 1 rows has n + 1 cells.
    space_why: A flag for each pair of prefixes.
    notes: This too uses more space than the statement's last question asks for.
  - id: one_row
    idea: Mark which pairs of prefixes can spell a prefix of s3, a row at a time.
    steps:
      - Return false unless the lengths add up.
      - Two empty prefixes fit.
      - >-
        Any other pair fits if the latest letter of s3 ends one of them, and the pair without it
        fits.
      - Before its update, an entry is the cell above. The entry before it is the cell on the left.
    time: O(m·n)
    space: O(n)
    why: Two comparisons for each cell, in a single row.
    time_why: Each of m + 1 rows has n + 1 cells.
    space_why: One flag for each prefix of s2.
