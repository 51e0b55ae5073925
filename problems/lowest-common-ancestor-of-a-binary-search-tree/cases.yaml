cases:
  - name: two children
    input: {root: [20, 10, 30, 5, 15, null, 40], p: 5, q: 15}
    expected: 10
  - name: either side of the root
    input: {root: [20, 10, 30, 5, 15, null, 40], p: 15, q: 40}
    expected: 20
  - name: a node and its parent
    input: {root: [20, 10, 30, 5, 15, null, 40], p: 40, q: 30}
    expected: 30
  - input: {root: [1, null, 2], p: 1, q: 2}
    expected: 1
  - input: {root: [0, -1], p: -1, q: 0}
    expected: 0
    graded: true
  - name: three levels down
    input: {root: [50, 10, null, null, 40, 20, null, 15, 30, null, null, 25], p: 25, q: 15}
    expected: 20
    graded: true
  - name: both limits
    input:
      root: [1000000000, 0, null, -1000000000, 999999999]
      p: -1000000000
      q: 999999999
    expected: 0
    graded: true
  - name: one long branch
    generate:
      root: {length: 10000, min: -1000000000, max: 1000000000, distinct: true, sorted: true, lean: zigzag}
      p: {min: 1000000, max: 1000000}
      q: {min: 9000000, max: 9000000}
    graded: true
  - name: large and bushy
    generate:
      root: {length: 10000, min: -1000000000, max: 1000000000, distinct: true, sorted: true}
      p: {min: 700000000, max: 700000000}
      q: {min: 690000000, max: 690000000}
    graded: true
