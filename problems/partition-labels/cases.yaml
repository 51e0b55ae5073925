cases:
  - name: three pieces
    input: {s: "abacdcee"}
    expected: [3, 3, 2]
  - name: one piece
    input: {s: "xyzx"}
    expected: [4]
  - name: all different
    input: {s: "dog"}
    expected: [1, 1, 1]
  - name: one letter
    input: {s: "z"}
    expected: [1]
  - name: all the same
    input: {s: "aaaa"}
    expected: [4]
    graded: true
  - name: a chain
    input: {s: "abacbc"}
    expected: [6]
    graded: true
  - name: one inside another
    input: {s: "abbbac"}
    expected: [5, 1]
    graded: true
  - name: a lone letter first
    input: {s: "zabab"}
    expected: [1, 4]
    graded: true
  - name: the whole alphabet
    input: {s: "zyxwvutsrqponmlkjihgfedcba"}
    expected: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    graded: true
  - name: the longest piece
    generate:
      s: {length: 500, alphabet: a}
    expected: [500]
    graded: true
  - name: long runs
    generate:
      s: {length: 500, alphabet: a-z, sorted: true}
    graded: true
