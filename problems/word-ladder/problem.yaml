schema: 1
title: Word Ladder
difficulty: hard
tags: [graph, string, breadth-first search]
pattern: shortest path
leetcode: 127
topic: graphs
lists: [neetcode150]
order: 13
importance: 3
prerequisites: [rotting-oranges]

signature:
  name: ladderLength
  params:
    - {name: beginWord, type: string}
    - {name: endWord, type: string}
    - {name: wordList, type: list<string>}
  returns: int
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 4
constraints:
  beginWord: {length: [1, 10], alphabet: a-z}
  endWord: {length: [1, 10], alphabet: a-z}
  wordList: {length: [1, 5000], inner_length: [1, 10], alphabet: a-z, distinct: true}

hints:
  - Think of each word as a node. What are the edges, and which search finds the fewest of them?
  - >-
    Comparing every word with every other is too slow. The words are many, but short. How could you
    look up a word's neighbours?
  - >-
    File each word under every pattern that hides one of its letters, as mint under *int, m*nt, mi*t
    and min*. Words that share a pattern are neighbours. Search breadth first, and count the levels
    from 1.

edge_cases:
  - If endWord is not in the list, there is no ladder.
  - The list may hold beginWord, or not.
  - The answer counts words and not changes, so it is never 1.
  - The shortest ladder may spoil a letter that was already right.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·m²) time is the usual answer, for n words of m letters. Each word has m patterns, and each
      takes O(m) to build and hash.
  - question: Is it safe never to return to a word, though another ladder might need it?
    answer: >-
      Yes. A breadth-first search first comes to a word by a shortest ladder. Any later ladder
      through it could begin that way instead.
  - question: Should I use patterns, or try all 26 letters?
    answer: >-
      Either is welcome. Patterns need fewer look-ups, and do not depend on the size of the
      alphabet. Trying letters needs only a set of the words.

follow_ups:
  - question: How would you speed up the search in a large dictionary?
    answer: >-
      Search from both ends, always growing the smaller front, until they meet. Two searches of half
      the depth usually visit far fewer words.
  - question: How would you return every shortest ladder?
    answer: >-
      For each word, note all the words of the level before that lead to it, and retire words only
      when a level ends. Then follow those notes back from endWord.
  - question: What if there were few words, but very long ones?
    answer: Compare them in pairs after all. O(n²·m) beats O(n·m²) once m is larger than n.

variables:
  n: the number of words
  m or L: the length of a word

expected_time: O(n·m²)
approaches:
  - id: compare_all_pairs
    idea: Build the graph by comparing every two words, and search it breadth first.
    steps:
      - For each word, list those that differ from it in exactly one place.
      - Search breadth first from beginWord, which is word 1 of the ladder.
      - Return the number that endWord gets, or 0 if it gets none.
    time: O(n²·m)
    space: O(n·m)
    too_slow: true
    why: There are n² comparisons of m letters.
    time_why: Nearly every comparison is of two words that are not neighbours.
    space_why: A word has at most 25·m neighbours.
  - id: try_each_letter
    idea: Find a word's neighbours by making every change, and looking it up.
    steps:
      - Put the words in a set, and search a level at a time from beginWord.
      - Try each of the 26 letters in each place of a word.
      - Move any result that is in the set to the next level.
    time: O(n·m²)
    space: O(n·m)
    why: Each word tries 26·m changes.
    time_why: A word leaves the set once, and each of its changes takes O(m) to build and hash.
    space_why: The set, and levels that may hold copies of all n words.
  - id: shared_patterns
    idea: Group the words by patterns with one letter hidden, and search through the groups.
    steps:
      - File each word under its m patterns, such as m*nt for mint.
      - Search a level at a time from beginWord, counting from 1.
      - For each pattern of a word, take out its group, and add the unseen words to the next level.
      - Return the count when endWord comes up, or 0 when a level is empty.
    time: O(n·m²)
    space: O(n·m²)
    why: Each word has m patterns, and each group is read once.
    time_why: There are n·m patterns, and each takes O(m) to build and hash.
    space_why: Up to n·m different patterns of m letters.
