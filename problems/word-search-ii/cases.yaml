cases:
  - name: two of four
    input:
      board: [["c", "o", "r"], ["t", "a", "n"], ["s", "e", "m"]]
      words: ["corn", "cane", "mean", "tat"]
    expected: ["corn","mean"]
  - name: one word starts another
    input:
      board: [["c", "o", "r"], ["t", "a", "n"], ["s", "e", "m"]]
      words: ["se", "sea", "seat", "seam"]
    expected: ["se","sea","seat"]
  - name: none is there
    input: {board: [["u", "p"]], words: ["pup", "us"]}
    expected: []
  - name: one cell
    input: {board: [["z"]], words: ["z", "zz", "a"]}
    expected: ["z"]
  - name: traced in several ways
    input: {board: [["a", "b"], ["b", "a"]], words: ["ab", "aba", "aa"]}
    expected: ["ab","aba"]
    graded: true
  - name: not round the edge of a row
    input: {board: [["a", "b", "c"]], words: ["ac", "ca", "cba"]}
    expected: ["cba"]
    graded: true
  - name: not round the edge of a column
    input: {board: [["a"], ["b"], ["c"]], words: ["ac", "ca", "abc", "cb"]}
    expected: ["abc","cb"]
    graded: true
  - name: not back to the start
    input: {board: [["a", "b"], ["d", "c"]], words: ["abcda", "abcd", "adcb"]}
    expected: ["abcd","adcb"]
    graded: true
  - name: the longer word is found first
    input:
      board: [["a", "b", "c"], ["x", "x", "b"], ["x", "x", "a"]]
      words: ["abcb", "abx", "ab", "abcbax"]
    expected: ["abcb","abx","ab","abcbax"]
    graded: true
  - name: a dead end frees its cells
    input: {board: [["a", "a", "b"], ["a", "a", "x"]], words: ["aaaab", "aaaax", "aaaaa"]}
    expected: ["aaaab","aaaax"]
    graded: true
  - name: every cell, and one more
    input:
      board: [["a", "a", "a"], ["a", "a", "a"], ["a", "a", "a"]]
      words: ["aaaaaaaaa", "aaaaaaaaaa"]
    expected: ["aaaaaaaaa"]
    graded: true
  - name: the longest word
    input:
      board: [["a", "b", "c", "d", "e"], ["j", "i", "h", "g", "f"]]
      words: ["abcdefghij", "jihgfedcba", "abcdefghia"]
    expected: ["abcdefghij","jihgfedcba"]
    graded: true
  - name: far across the largest board
    input:
      board:
        - ["b", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["a", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["c", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["k", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["g", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["r", "o", "u", "n", "d", "x", "x", "x", "x", "x", "x", "x"]
        - ["x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x"]
        - ["x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "x", "e"]
        - ["x", "x", "x", "x", "x", "x", "x", "x", "x", "e", "g", "d"]
      words: ["background", "edge", "edged"]
    expected: ["background","edge"]
    graded: true
  - {name: many words that start and end alike, make: both ends, size: 24000, graded: true}
