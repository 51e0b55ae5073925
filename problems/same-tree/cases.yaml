cases:
  - name: the same
    input: {p: [4, 7, 0, null, 9], q: [4, 7, 0, null, 9]}
    expected: true
  - name: a leaf on the other side
    input: {p: [4, 7, 0, null, 9], q: [4, 7, 0, 9]}
    expected: false
  - name: another value
    input: {p: [6, 3], q: [6, 5]}
    expected: false
  - name: both are empty
    input: {p: [], q: []}
    expected: true
  - name: only p is empty
    input: {p: [], q: [0]}
    expected: false
    graded: true
  - name: only q is empty
    input: {p: [0], q: []}
    expected: false
    graded: true
  - name: equal values in mirrored shapes
    input: {p: [3, 3], q: [3, null, 3]}
    expected: false
    graded: true
  - name: one more leaf
    input: {p: [2, 5, 8], q: [2, 5, 8, null, null, null, 0]}
    expected: false
    graded: true
  - name: -1 is not a missing child
    input: {p: [5, -1], q: [5, null, -1]}
    expected: false
    graded: true
  - name: digits that run together
    input: {p: [1, 23], q: [12, 3]}
    expected: false
    graded: true
  - name: both limits
    input: {p: [10000, -10000, 9999], q: [10000, -10000, 9999]}
    expected: true
    graded: true
  - name: only a sign differs
    input: {p: [1, 2, 10000], q: [1, 2, -10000]}
    expected: false
    graded: true
  - {name: two long branches, make: branches, size: 100, graded: true}
  - {name: the last leaf differs, make: last differs, size: 100, graded: true}
