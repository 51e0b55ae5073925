cases:
  - name: the right subtree
    input: {root: [9, 6, 2, 8, null, 7, 5], subRoot: [2, 7, 5]}
    expected: true
  - name: there is more below
    input: {root: [9, 6, 2, 8, null, 7, 5], subRoot: [9, 6, 2]}
    expected: false
  - name: a leaf on the other side
    input: {root: [9, 6, 2, 8, null, 7, 5], subRoot: [6, null, 8]}
    expected: false
  - name: the whole tree
    input: {root: [3, 0], subRoot: [3, 0]}
    expected: true
  - name: subRoot is larger
    input: {root: [4], subRoot: [4, 4]}
    expected: false
    graded: true
  - name: the end of a number
    input: {root: [37], subRoot: [7]}
    expected: false
    graded: true
  - name: the start of a number
    input: {root: [73], subRoot: [7]}
    expected: false
    graded: true
  - name: digits that run together
    input: {root: [1, 23], subRoot: [12, 3]}
    expected: false
    graded: true
  - name: -1 is not a missing child
    input: {root: [5, -1], subRoot: [5, null, -1]}
    expected: false
    graded: true
  - name: only a sign differs
    input: {root: [10000, -10000], subRoot: [10000]}
    expected: false
    graded: true
  - name: a match with a gap
    input: {root: [5, 8, null, 6], subRoot: [5, 6]}
    expected: false
    graded: true
  - name: the second candidate
    input: {root: [0, 2, 2, 3, null, 4], subRoot: [2, 4]}
    expected: true
    graded: true
  - name: the first candidate
    input: {root: [0, 2, 2, 3, null, 4], subRoot: [2, 3]}
    expected: true
    graded: true
  - name: inside a false start
    input: {root: [7, 7, null, 7, null, 1], subRoot: [7, 1]}
    expected: true
    graded: true
  - {name: near misses all the way down, make: near misses, size: 2000, graded: true}
  - name: the copy is at the bottom
    generate:
      root: {length: 1200, min: 0, max: 0, lean: right}
      subRoot: {length: 300, min: 0, max: 0, lean: right}
    graded: true
