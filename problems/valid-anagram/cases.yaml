cases:
  - name: rearranged
    input: {s: "thicken", t: "kitchen"}
    expected: true
  - name: other counts
    input: {s: "seen", t: "sens"}
    expected: false
  - name: t is longer
    input: {s: "pear", t: "pears"}
    expected: false
  - name: one letter
    input: {s: "q", t: "q"}
    expected: true
  - name: s is longer
    input: {s: "plant", t: "plan"}
    expected: false
    graded: true
  - name: the first and last letters
    input: {s: "a", t: "z"}
    expected: false
    graded: true
  - name: equal sums of codes
    input: {s: "ad", t: "bc"}
    expected: false
    graded: true
  - name: equal sums of squares too
    input: {s: "hkmn", t: "ijlo"}
    expected: false
    graded: true
  - name: doubled letters
    input: {s: "mm", t: "pp"}
    expected: false
    graded: true
  - name: the whole alphabet
    input: {s: "abcdefghijklmnopqrstuvwxyz", t: "zyxwvutsrqponmlkjihgfedcba"}
    expected: true
    graded: true
  - name: counts past one byte
    generate:
      s: {length: 256, alphabet: a}
      t: {length: 256, alphabet: b}
    graded: true
  - {name: the longest in opposite orders, make: opposite orders, size: 50000, graded: true}
