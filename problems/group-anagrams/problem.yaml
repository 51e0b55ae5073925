schema: 1
title: Group Anagrams
difficulty: medium
tags: [string, hash table]
pattern: hash map
leetcode: 49
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 4
importance: 4
prerequisites: [two-sum]

signature:
  name: groupAnagrams
  params:
    - {name: strs, type: "string[]"}
  returns: list<list<string>>
ignore_order: all
item: group
rules: true
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 7
constraints:
  strs: {length: [1, 10000], inner_length: [0, 100], alphabet: a-z}

hints:
  - Comparing every two words is slow. Could a word tell you its group by itself?
  - >-
    Find a key that is equal for two words exactly when they are anagrams. A map from key to list
    does the rest.
  - >-
    The sorted letters are such a key. So are the 26 counts of the letters, in a form that can be
    hashed.

edge_cases:
  - The empty word is a word, and all its copies form one group.
  - A repeated word stays repeated.
  - Counts that are joined into a string need a separator, or 1 and 11 look like 11 and 1.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n·k) time, for n words of up to k letters, since every letter must be read. The keys take
      O(n) space.
  - question: Is counting really faster than sorting each word?
    answer: >-
      Only for long words. A key of 26 counts costs more than sorting five letters. Either is a good
      answer if you give its bound.
  - question: Why can the array of counts not be the key?
    answer: >-
      A Python list cannot be hashed, and Java and JavaScript compare arrays by identity. Turn it
      into a tuple or a string. In C++ it needs a hash of its own, or an ordered map. Rust and Go
      take it as it is.

follow_ups:
  - question: What if the words may hold any Unicode?
    answer: >-
      A table of every character is too large. Use the sorted characters as the key, or the sorted
      pairs of character and count.
  - question: Could the key be a product, with a prime for each letter?
    answer: >-
      Yes, with unbounded integers. In 64 bits it overflows on long words, and different groups may
      then share a key.
  - question: How would you group words that are shifts of each other, such as ace and bdf?
    answer: >-
      Change only the key: use the steps from each letter to the next, modulo 26.

variables:
  n: the number of words
  k: the length of the longest word

expected_time: O(n·k log k)

approaches:
  - id: try_each_group
    idea: Compare each word with the first word of every group so far.
    steps:
      - Two words are anagrams if they are equal once their letters are sorted.
      - Add the word to the group whose first word is an anagram of it.
      - If there is none, start a new group.
    time: O(n²·k log k)
    space: O(k)
    why: Each of the n words may be compared with n groups.
    time_why: When no two words are anagrams, there are n²/2 comparisons, and each sorts two words.
    space_why: The sorted letters of two words. The groups are the answer.
    too_slow: true
  - id: sorted_key
    idea: File each word under its letters in sorted order.
    steps:
      - Sort the word's letters, and join them into a key.
      - Add the word to that key's list.
      - Return the lists.
    time: O(n·k log k)
    space: O(n·k)
    why: Each of the n words is sorted.
    time_why: Sorting a word takes O(k log k), and hashing its key O(k).
    space_why: Up to n keys of k letters.
  - id: count_key
    idea: File each word under the counts of its letters.
    steps:
      - Count the word's letters in a table of 26.
      - Turn the table into a key, and add the word to that key's list.
      - Return the lists.
    time: O(n·k)
    space: O(n)
    why: Each letter is counted once.
    time_why: A word takes O(k) to count, and its key has a fixed size.
    space_why: Up to n keys of 26 counts. The lists are the answer.
