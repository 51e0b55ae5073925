schema: 1
title: LRU Cache
difficulty: medium
tags: [design, hash map, linked list]
pattern: map and linked list
leetcode: 146
topic: linked-list
lists: [neetcode150]
order: 9
importance: 5
prerequisites: [reverse-linked-list]

signature:
  class: LRUCache
  params:
    - {name: capacity, type: int}
  methods:
    - name: get
      params:
        - {name: key, type: int}
      returns: int
    - name: put
      params:
        - {name: key, type: int}
        - {name: value, type: int}
      returns: void
overflow: error
random_inputs: 1000
random_scale: 16
constraints:
  calls: {length: [2, 200001]}
  capacity: {min: 1, max: 3000}
  key: {min: 0, max: 10000}
  value: {min: 0, max: 100000}

hints:
  - >-
    A hash map finds a key at once, but knows nothing of order. What must be quick in whatever holds
    the order?
  - >-
    You have to take an entry out of the middle, put it at one end, and drop the entry at the other
    end. A doubly linked list does each in O(1), once you hold the node.
  - >-
    Map each key to its node in a doubly linked list, oldest first. `get` and `put` both move the
    node to the new end. Over capacity, unlink the oldest; it must hold its key, so that you can
    remove it from the map.

edge_cases:
  - A `get` that finds its key counts as a use. So does a `put` on a key that is there.
  - A `put` on a key that is there evicts nothing, even when the cache is full.
  - 0 is a valid key, and a valid value.
  - With a capacity of 1, the oldest entry is also the newest.

questions:
  - question: What is the best complexity?
    answer: O(1) on average for each call, and O(capacity) space.
  - question: May I use OrderedDict or LinkedHashMap?
    answer: >-
      Mention it, since it is what you would use at work. Expect to be asked to build it yourself.
  - question: Why a dummy node?
    answer: >-
      With it, every real node has a neighbour on both sides. Unlinking and appending then need no
      special case for an end, or for an empty list.

follow_ups:
  - question: How would you make it safe for threads?
    answer: >-
      One lock round both methods, since even `get` writes. If that is too slow, split the keys over
      several caches, each with its own lock.
  - question: How would you evict the least often used entry instead?
    answer: >-
      Keep one such list for each count of uses, and the smallest count that has any. A use moves a
      node to the next list.
  - question: When does LRU do badly?
    answer: >-
      On a loop over slightly more keys than fit: each is evicted just before it is needed. One long
      scan also pushes out everything useful.

variables:
  n: the number of calls
  capacity or c: how many keys fit

expected_time: O(1)

approaches:
  - id: order_in_a_list
    idea: Keep the values in a map, and the keys in an array, oldest first.
    steps:
      - On a use, find the key in the array, take it out, and add it at the end.
      - Over capacity, drop the first key from the array and from the map.
    time: O(capacity)
    space: O(capacity)
    why: A use searches the array, and closes the gap.
    time_why: Finding a key and shifting those after it may touch every key.
    space_why: Each key is once in the map and once in the array.
    slower: true
  - id: timestamps
    idea: Stamp each use with a counter, and keep the stamps in order.
    steps:
      - Keep the value and the latest stamp of each key.
      - Keep the stamps in a sorted structure as well.
      - On a use, give the key a new stamp.
      - Over capacity, evict the key with the oldest stamp that still counts.
    time: O(log n)
    space: O(n)
    why: Each call works on a sorted structure.
    time_why: A call adds one stamp, and each stamp is removed at most once.
    space_why: >-
      A heap keeps stale stamps until they come to the top. A sorted map can drop them at once.
  - id: linked_list
    idea: Keep the entries in a ring, oldest first, and a map from each key to its node.
    steps:
      - >-
        A dummy node closes the ring: after it comes the oldest entry, and before it the newest.
      - To use an entry, unlink its node and put it before the dummy.
      - If a new key overfills the cache, drop the node after the dummy, and its key.
    time: O(1)
    space: O(capacity)
    why: Each call moves a few links.
    time_why: A call is one look-up in the map, and a fixed number of links.
    space_why: One node and one slot of the map for each entry.
