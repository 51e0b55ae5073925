cases:
  - name: the smallest
    input: {root: [50, 20, 80, 10, 35, 60, null, null, null, 30], k: 1}
    expected: 10
  - name: the deepest leaf
    input: {root: [50, 20, 80, 10, 35, 60, null, null, null, 30], k: 3}
    expected: 30
  - name: in the right subtree
    input: {root: [50, 20, 80, 10, 35, 60, null, null, null, 30], k: 6}
    expected: 60
  - name: one node
    input: {root: [4], k: 1}
    expected: 4
  - name: the root
    input: {root: [50, 20, 80, 10, 35, 60, null, null, null, 30], k: 5}
    expected: 50
    graded: true
  - name: the answer is zero
    input: {root: [7, 0, 9], k: 1}
    expected: 0
    graded: true
  - name: the smallest is no leaf
    input: {root: [9, 2, null, null, 6, 4], k: 2}
    expected: 4
    graded: true
  - name: the largest value
    input: {root: [0, null, 10000, 9999], k: 3}
    expected: 10000
    graded: true
  - name: the last of one long branch
    generate:
      root: {length: 10000, min: 0, max: 10000, distinct: true, sorted: true, lean: left}
      k: {min: 10000, max: 10000}
    graded: true
  - name: the foot of one long branch
    generate:
      root: {length: 10000, min: 0, max: 10000, distinct: true, sorted: true, lean: left}
      k: {min: 2, max: 2}
    graded: true
  - name: large and bushy
    generate:
      root: {length: 3000, min: 0, max: 10000, distinct: true, sorted: true}
      k: {min: 1777, max: 1777}
    graded: true
