cases:
  - name: a tie and two that lose
    input: {root: [5, 2, 8, 4, 6, 8, 7]}
    expected: 4
  - name: all negative
    input: {root: [-6, -2, -9]}
    expected: 2
  - name: one node
    input: {root: [7]}
    expected: 1
  - name: all equal
    input: {root: [0, 0, 0, null, 0]}
    expected: 4
  - name: a large sibling does no harm
    input: {root: [1, 9, 2, null, null, 3, 8]}
    expected: 5
    graded: true
  - name: falling
    input: {root: [4, 3, null, 2, null, 1]}
    expected: 1
    graded: true
  - name: a largest value of zero
    input: {root: [-5, 0, null, -3, null, -1, 0]}
    expected: 3
    graded: true
  - name: the least value
    input: {root: [-10000, -10000, -9999]}
    expected: 3
    graded: true
  - name: the greatest value
    input: {root: [10000, 9999, -10000, 10000]}
    expected: 2
    graded: true
  - {name: a bush at the end of a long branch, make: broom, size: 100000, graded: true}
