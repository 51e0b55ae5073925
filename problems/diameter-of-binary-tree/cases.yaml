cases:
  - name: through the root
    input: {root: [7, 4, 9, null, 6]}
    expected: 3
  - name: below the root
    input: {root: [8, 3, null, 1, 5, 0, null, 4]}
    expected: 4
  - name: one node
    input: {root: [2]}
    expected: 0
  - name: one edge
    input: {root: [0, null, 0]}
    expected: 1
  - name: no bend
    input: {root: [100, -100, null, null, 0, 0]}
    expected: 3
    graded: true
  - name: it bends in the right subtree
    input: {root: [1, 2, 3, null, null, 4, 5, 6, null, null, 7, 8, null, null, 9]}
    expected: 6
    graded: true
  - name: it bends two levels down
    input: {root: [1, 2, null, null, 3, 4, 5, 6, null, null, 7, 8, null, null, 9]}
    expected: 6
    graded: true
  - name: one long branch
    generate:
      root: {length: 10000, min: -100, max: 100, lean: zigzag}
    graded: true
  - name: large and bushy
    generate:
      root: {length: 3000, min: -100, max: 100}
    graded: true
