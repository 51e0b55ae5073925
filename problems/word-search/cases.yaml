cases:
  - name: one cell
    input:
      board:
        - ["a"]
      word: "a"
    expected: true
  - name: second start
    input:
      board:
        - ["a", "b", "a", "c"]
      word: "ac"
    expected: true
  - name: storm
    input:
      board:
        - ["s", "t", "o"]
        - ["e", "n", "r"]
        - ["a", "l", "m"]
      word: "storm"
    expected: true
  - name: seal
    input:
      board:
        - ["s", "t", "o"]
        - ["e", "n", "r"]
        - ["a", "l", "m"]
      word: "seal"
    expected: true
  - name: tot
    input:
      board:
        - ["s", "t", "o"]
        - ["e", "n", "r"]
        - ["a", "l", "m"]
      word: "tot"
    expected: false
  - name: longer than the board
    input:
      board:
        - ["a", "a"]
      word: "aaa"
    graded: true
    expected: false
  - name: capitals differ
    input:
      board:
        - ["a", "B"]
        - ["Z", "z"]
      word: "ab"
    graded: true
    expected: false
  - name: no diagonal steps
    input:
      board:
        - ["a", "b"]
        - ["c", "d"]
      word: "ad"
    graded: true
    expected: false
  - name: edges do not wrap
    input:
      board:
        - ["a", "x", "b"]
        - ["x", "x", "x"]
        - ["b", "x", "x"]
      word: "ab"
    graded: true
    expected: false
  - name: a loop onto its start
    input:
      board:
        - ["a", "b", "y"]
        - ["d", "c", "x"]
        - ["x", "x", "a"]
      word: "abcda"
    graded: true
    expected: false
  - name: dead end, then needed
    input:
      board:
        - ["a", "a", "a"]
        - ["a", "b", "a"]
        - ["c", "x", "x"]
      word: "baaaaac"
    graded: true
    expected: true
  - name: 15 letters, winding
    input:
      board:
        - ["q", "W", "E", "R", "T", "q"]
        - ["q", "Z", "x", "c", "Y", "q"]
        - ["q", "L", "q", "v", "U", "q"]
        - ["q", "K", "q", "q", "I", "q"]
        - ["q", "J", "q", "P", "O", "q"]
        - ["q", "q", "q", "q", "q", "q"]
      word: "POIUYTREWZLKJqq"
    graded: true
    expected: true
  - name: many near misses
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaaaab"
    graded: true
    expected: false
