schema: 1
title: Time Based Key-Value Store
difficulty: medium
tags: [design, hash map, binary search]
pattern: binary search
leetcode: 981
topic: binary-search
lists: [neetcode150]
order: 6
importance: 3
prerequisites: [binary-search]

signature:
  class: TimeMap
  methods:
    - name: set
      params:
        - {name: key, type: string}
        - {name: value, type: string}
        - {name: timestamp, type: int}
      returns: void
    - name: get
      params:
        - {name: key, type: string}
        - {name: timestamp, type: int}
      returns: string
overflow: error
random_inputs: 1000
random_scale: 16
random_length: 8
constraints:
  calls: {length: [2, 200001]}
  key: {length: [1, 100], alphabet: a-z0-9}
  value: {length: [1, 100], alphabet: a-z0-9}
  timestamp: {min: 1, max: 10000000}

hints:
  - >-
    A `get` may ask about any moment, so no value can be thrown away. What would you keep for each
    key?
  - >-
    Keep a list of times and values for each key. Since the times of `set` only rise, appending
    keeps it sorted.
  - >-
    Binary search that list for the first entry that is later than the time asked for. The entry
    before it is the answer. If there is none before it, return the empty string.

edge_cases:
  - The key may never have been set.
  - >-
    The key may have been set only after the time asked for. In Python, index -1 then gives the
    newest value, and no error.
  - A value that was set at exactly the time asked for counts.
  - Only the times of `set` rise. Those of `get` come in any order.

questions:
  - question: What is the best complexity?
    answer: >-
      O(1) on average for `set`, O(log n) for `get`, and O(n) space. That counts a key or a value as
      one unit, since each is short.
  - question: Do I need to sort, or use a tree map?
    answer: >-
      No. The entries arrive in order of time, so a plain list is sorted already. A tree map works
      too, but makes `set` O(log n).
  - question: I use binary search. Why is it still too slow?
    answer: >-
      Look for a copy of the key's list in `get`: a slice, a list of the times that is built for
      each call, or a C++ vector taken by value. Each costs O(n).

follow_ups:
  - question: What if `set` could be called with times in any order?
    answer: >-
      Keep each key's entries in a balanced tree, ordered by time, and ask it for the greatest time
      that is not later. Both calls then take O(log n).
  - question: How would you delete a key, but keep its past?
    answer: >-
      Append an entry that marks the deletion. A `get` that lands on it returns the empty string.
  - question: Nobody asks about times over a day old. What can be dropped?
    answer: >-
      All of a key's older entries but the newest of them, which may still be the answer for a later
      time.

variables:
  n: the number of calls

expected_time: O(log n)

approaches:
  - id: replay
    idea: Keep each key's history, and read all of it for a `get`.
    steps:
      - >-
        `set` appends the time and the value to the key's list.
      - >-
        `get` walks that list, and remembers the last value whose time is not later than the one
        asked for.
    time: O(n)
    space: O(n)
    why: A `get` reads the key's whole history.
    time_why: One key may hold every entry, and each `get` reads them all.
    space_why: One entry for each `set`.
    too_slow: true
  - id: search_the_history
    idea: Keep each key's history in order of time, and binary search it.
    steps:
      - >-
        `set` appends the time and the value to the key's list, which stays sorted.
      - >-
        `get` searches that list for the first entry that is later than the time asked for.
      - Return the value just before that place, or the empty string if the place is 0.
    time: O(log n)
    space: O(n)
    why: A `get` is one binary search.
    time_why: >-
      A `get` halves a history of at most n entries. A `set` only appends, in O(1) on average.
    space_why: One entry for each `set`.
