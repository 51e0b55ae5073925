cases:
  - name: one character
    input: {s: "q"}
    expected: "q"
  - name: a tie
    input: {s: "coffee"}
    expected: "ff"
  - name: an odd length
    input: {s: "bananas"}
    expected: "anana"
  - name: an even length at the end
    input: {s: "afternoon"}
    expected: "noon"
  - name: no two alike
    input: {s: "xy"}
    expected: "x"
    graded: true
  - name: a capital is another character
    input: {s: "Aba77"}
    expected: "77"
    graded: true
  - name: the whole string
    input: {s: "Z9oo9Z"}
    expected: "Z9oo9Z"
    graded: true
  - name: at the start
    input: {s: "levels"}
    expected: "level"
    graded: true
  - name: the ends match and the inside does not
    input: {s: "abcxycba"}
    expected: "a"
    graded: true
  - name: a longer one overlaps a shorter
    input: {s: "xaxaxbxaxy"}
    expected: "xaxbxax"
    graded: true
  - name: one letter throughout
    generate:
      s: {length: 1000, alphabet: z}
    graded: true
  - name: spoilt in the middle
    make: spoilt middle
    size: 1000
    graded: true
  - name: two letters at random
    generate:
      s: {length: 1000, alphabet: ab}
    graded: true
