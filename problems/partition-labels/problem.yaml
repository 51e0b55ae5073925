schema: 1
title: Partition Labels
difficulty: medium
tags: [string, greedy, hash map]
pattern: farthest reach
leetcode: 763
topic: greedy
lists: [neetcode150]
order: 7
importance: 2

signature:
  name: partitionLabels
  params:
    - {name: s, type: string}
  returns: list<int>
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 16
constraints:
  s: {length: [1, 500], alphabet: a-z}

hints:
  - The first piece holds the first letter. How far must it go, at the least?
  - To the last copy of that letter. Each letter on the way may push the end farther.
  - >-
    Note the last index of each letter. Walk along, keeping the greatest last index of any letter
    seen. When you arrive at that index, cut.

edge_cases:
  - The whole string may be one piece.
  - A letter that occurs once can be a piece by itself, or lie inside another.
  - Letters can chain. In "abacbc", "a" and "c" never overlap, but "b" joins them.

questions:
  - question: What is the best complexity?
    answer: O(n) time. The space is O(1), since there are only 26 letters.
  - question: Why is it right to cut as soon as possible?
    answer: >-
      A cut is allowed exactly where no letter lies on both sides. That does not depend on the other
      cuts, so the best answer makes them all.
  - question: Can there be several best answers?
    answer: No. There is only one way to make every allowed cut.

follow_ups:
  - question: How is this a problem about intervals?
    answer: >-
      Each letter spans from its first index to its last. Merge the spans that overlap, and the
      merged ones are the pieces.
  - question: What if the string is a stream that you can read only once?
    answer: >-
      Keep the first index of each letter, and a stack of pieces. A letter seen before merges all
      the pieces back to its first index. No piece is sure until the stream ends.
  - question: >-
      What if, instead, no letter may occur twice within a piece, and you want the fewest pieces?
    answer: Grow a piece until the next letter is already in it, and cut there.

variables:
  n: the length of s

expected_time: O(n)

approaches:
  - id: search_ahead
    idea: For each letter, search for its last copy, and stretch the piece that far.
    steps:
      - Begin a piece at the first letter that is left.
      - >-
        For each letter in the piece, search from the back for its last copy, and move the end if
        needed.
      - Once every letter up to the end has been tried, note the length.
    time: O(n²)
    space: O(1)
    slower: true
    why: Each letter costs a search of the string.
    time_why: There are n searches, and each may read most of the string.
    space_why: Only a few indices are kept.
  - id: last_index
    idea: Note where each letter ends, and cut when every letter seen has ended.
    steps:
      - In one pass, store the last index of each letter.
      - In a second, move the end of the piece to the last index of each letter, if that is farther.
      - When the walk is at that end, note the length and begin a new piece.
    time: O(n)
    space: O(1)
    why: Two passes, and a table of 26 letters.
    time_why: Each letter is stored once and looked up once.
    space_why: The table has at most 26 entries, however long the string is.
