cases:
  - name: below the root
    input: {root: [-2, 6, 4, 3, 5]}
    expected: 14
  - name: across a negative node
    input: {root: [4, -1, 2, 7, -6, -3]}
    expected: 12
  - name: all negative
    input: {root: [-8, -5, -9]}
    expected: -5
  - name: one node
    input: {root: [0]}
    expected: 0
  - name: the least value
    input: {root: [-1000]}
    expected: -1000
    graded: true
  - name: the root alone
    input: {root: [3, -1, -2]}
    expected: 3
    graded: true
  - name: no fork
    input: {root: [5, 5, 5, 5, 5, 5, 5]}
    expected: 25
    graded: true
  - name: the middle of a branch
    input: {root: [-4, null, 6, 2, null, null, -9, 8]}
    expected: 8
    graded: true
  - name: it bends in the right subtree
    input: {root: [-7, 1, -1, null, null, 6, 9]}
    expected: 14
    graded: true
  - name: both limits
    input: {root: [-1000, 1000, 1000, 1000, -1000, null, 1000]}
    expected: 3000
    graded: true
  - {name: a bush at the end of a long branch, make: broom, size: 30000, graded: true}
