cases:
  - name: one level apart
    input: {root: [5, 2, 8, null, 4]}
    expected: true
  - name: the fault is below the root
    input: {root: [5, 2, 8, 1, null, 6, 9, null, 3]}
    expected: false
  - name: empty
    input: {root: []}
    expected: true
  - name: a branch of three
    input: {root: [4, null, 6, 5]}
    expected: false
  - name: one node
    input: {root: [0]}
    expected: true
    graded: true
  - name: both limits
    input: {root: [10000, null, -10000]}
    expected: true
    graded: true
  - name: both sides are unbalanced alike
    input: {root: [0, 1, 2, 3, null, null, 4, 5, null, null, 6]}
    expected: false
    graded: true
  - name: an unbalanced side beside an empty one
    input: {root: [1, 2, null, 3, null, 4]}
    expected: false
    graded: true
  - name: the fault is on the right
    input: {root: [1, 2, 3, 4, null, null, 5, null, null, 6]}
    expected: false
    graded: true
  - name: only the root is at fault
    input: {root: [1, 2, 3, null, null, 4, 5, 6, 7, 8, 9]}
    expected: false
    graded: true
  - name: leaves two levels apart
    input: {root: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, null, 11, null, null, null, 12]}
    expected: true
    graded: true
  - name: as tall as can be balanced
    make: sparsest
    size: 17
    graded: true
  - name: one long branch
    generate:
      root: {length: 5000, min: -10000, max: 10000, lean: zigzag}
    graded: true
  - name: large and balanced
    generate:
      root: {length: 5000, min: -10000, max: 10000, lean: balanced}
    graded: true
