cases:
  - name: a star closes
    input: {s: "(*()"}
    expected: true
  - name: left open
    input: {s: "*)("}
    expected: false
  - name: one star opens and one is nothing
    input: {s: "(**))"}
    expected: true
  - name: only a star
    input: {s: "*"}
    expected: true
  - name: no stars
    input: {s: "(())()"}
    expected: true
  - name: only an opening bracket
    input: {s: "("}
    expected: false
    graded: true
  - name: only a closing bracket
    input: {s: ")"}
    expected: false
    graded: true
  - name: the star is too early
    input: {s: "*("}
    expected: false
    graded: true
  - name: the star is too late
    input: {s: ")*"}
    expected: false
    graded: true
  - name: the wrong way round
    input: {s: ")("}
    expected: false
    graded: true
  - name: one star too few
    input: {s: "*))"}
    expected: false
    graded: true
  - name: every star closes
    input: {s: "((**"}
    expected: true
    graded: true
  - name: a spare star cannot be saved
    input: {s: "(*)("}
    expected: false
    graded: true
  - name: the deepest
    input:
      s: "((((((((((((((((((((((((((((((((((((((((((((((((((**************************************************"
    expected: true
    graded: true
  - name: every star must open
    input:
      s: "**************************************************))))))))))))))))))))))))))))))))))))))))))))))))))"
    expected: true
    graded: true
  - name: many stars and a bad end
    input:
      s: "************************************************************(((((((((((((((((((((*******************"
    expected: false
    graded: true
  - name: many stars and a bad start
    input:
      s: "*******************)))))))))))))))))))))************************************************************"
    expected: false
    graded: true
