cases:
  - name: replace and insert
    input: {word1: "plank", word2: "blanks"}
    expected: 2
  - name: a letter moves
    input: {word1: "cloud", word2: "could"}
    expected: 2
  - name: from nothing
    input: {word1: "", word2: "oak"}
    expected: 3
  - name: to nothing
    input: {word1: "oak", word2: ""}
    expected: 3
  - name: the same word
    input: {word1: "fern", word2: "fern"}
    expected: 0
  - name: both empty
    input: {word1: "", word2: ""}
    expected: 0
    graded: true
  - name: a swap
    input: {word1: "ab", word2: "ba"}
    expected: 2
    graded: true
  - name: repeats
    input: {word1: "aaa", word2: "a"}
    expected: 2
    graded: true
  - name: nothing shared
    input: {word1: "abc", word2: "xyz"}
    expected: 3
    graded: true
  - name: all three edits
    input: {word1: "brain", word2: "barns"}
    expected: 3
    graded: true
  - name: shifted by one
    input: {word1: "abcdef", word2: "bcdefa"}
    expected: 2
    graded: true
  - name: the greatest distance
    generate:
      word1: {length: 500, alphabet: a}
      word2: {length: 1, alphabet: z}
    expected: 500
    graded: true
  - name: the longest words
    generate:
      word1: {length: 500, alphabet: a-f}
      word2: {length: 500, alphabet: a-f}
    graded: true
