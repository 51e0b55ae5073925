schema: 1
title: Encode and Decode Strings
difficulty: medium
tags: [string, design]
pattern: length prefix
leetcode: 271
topic: arrays-and-hashing
lists: [blind75, neetcode150]
order: 8
importance: 2

signature:
  class: Codec
  round_trip: true
  methods:
    - name: encode
      params:
        - {name: strs, type: list<string>, field: dummy_input}
      returns: string
    - name: decode
      params:
        - {name: s, type: string}
      returns: list<string>
overflow: error
random_inputs: 1000
random_scale: 8
random_length: 7
constraints:
  dummy_input: {length: [1, 200], inner_length: [0, 200], alphabet: "a-z\0-`{-\xff"}

hints:
  - Join the strings with commas. Can you find two lists that give the same result?
  - >-
    Any separator may also be in a string. What could you tell the reader first, so that it never
    has to search a string for its end?
  - >-
    Write each string as its length, a `#`, and its text. To read, take the digits up to the next
    `#`, and then exactly that many characters, whatever they are.

edge_cases:
  - Strings may be empty, at the start, in the middle or at the end.
  - A string may begin with digits, or look like your own header.
  - A length may have one, two or three digits.
  - Line breaks and the character with code 0 are text like any other.

questions:
  - question: What is the best complexity?
    answer: >-
      O(n + m) time each way, for m strings with n characters in all. The encoded string takes as
      much space.
  - question: Why does a `#` in a string do no harm?
    answer: >-
      The reader looks for it only from the start of a length, where nothing but digits comes before
      it. The text is passed over by counting.
  - question: May I separate the strings with a character above code 255?
    answer: >-
      No input here holds one, so it passes. But it fails as soon as the text may be any Unicode,
      which is what an interviewer asks next.

follow_ups:
  - question: How would you do without the mark after the length?
    answer: >-
      Give every length the same width, such as four bytes. That sets a limit on the length, and
      costs more for short strings.
  - question: What if a string's length is not known until it has been sent?
    answer: >-
      Send it in chunks, each with its own length, and end it with a chunk of length 0. Or escape
      the separator, which needs no length.
  - question: What if the two ends are written in different languages?
    answer: >-
      Agree on the unit. Python counts code points, Java counts UTF-16 units and Go counts bytes.
      The usual choice is bytes of UTF-8.

variables:
  n: the number of characters in all the strings
  m: the number of strings

expected_time: O(n + m)

approaches:
  - id: escaping
    idea: End each string with a comma, and mark the commas that are only text.
    steps:
      - In each string, double every backslash, and then put one before every comma.
      - Write a plain comma after the string.
      - To read, take whatever follows a backslash as text. Any other comma ends a string.
    time: O(n + m)
    space: O(n + m)
    why: A character becomes at most two.
    time_why: Every character is looked at when writing, and again when reading.
    space_why: The pieces, and the encoded string.
  - id: length_prefix
    idea: Write each string's length before it.
    steps:
      - Write the length, a `#`, and the text.
      - To read, find the next `#`. The digits before it are a length.
      - Take that many characters after it, and go on from there.
    time: O(n + m)
    space: O(n + m)
    why: Each string is copied whole, and never searched.
    time_why: Each string costs a short header and a copy of its text.
    space_why: The pieces, and the encoded string.
