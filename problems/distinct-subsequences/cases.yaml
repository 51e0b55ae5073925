cases:
  - name: three ways
    input: {s: "banana", t: "ban"}
    expected: 3
  - name: the choices multiply
    input: {s: "tattoo", t: "to"}
    expected: 6
  - name: capitals differ
    input: {s: "Level", t: "le"}
    expected: 0
  - name: one letter
    input: {s: "a", t: "a"}
    expected: 1
  - name: t is longer
    input: {s: "ab", t: "abc"}
    expected: 0
  - name: the wrong order
    input: {s: "ba", t: "ab"}
    expected: 0
    graded: true
  - name: one letter cannot serve twice
    input: {s: "a", t: "aa"}
    expected: 0
    graded: true
  - name: any two of four
    input: {s: "aaaa", t: "aa"}
    expected: 6
    graded: true
  - name: the ends of the alphabet
    input: {s: "AaZzAaZz", t: "AZz"}
    expected: 4
    graded: true
  - name: over a billion ways
    input: {s: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", t: "aaaaaaaaaaaaaaaa"}
    expected: 1166803110
    graded: true
  - name: parts of t overflow
    make: one way
    size: 249
    graded: true
  - name: any three of a thousand
    generate:
      s: {length: 1000, alphabet: a}
      t: {length: 3, alphabet: a}
    expected: 166167000
    graded: true
  - name: all but three
    generate:
      s: {length: 500, alphabet: a}
      t: {length: 497, alphabet: a}
    expected: 20708500
    graded: true
  - name: the longest strings
    generate:
      s: {length: 1000, alphabet: a-zA-Z}
      t: {length: 1000, alphabet: a-zA-Z}
    expected: 0
    graded: true
