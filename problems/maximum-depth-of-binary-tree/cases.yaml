cases:
  - name: the deepest leaf is inside
    input: {root: [6, 2, 9, null, 4, null, null, 7]}
    expected: 4
  - name: two leaves
    input: {root: [5, 8, 3]}
    expected: 2
  - name: empty
    input: {root: []}
    expected: 0
  - name: one node
    input: {root: [0]}
    expected: 1
  - name: deeper on the right
    input: {root: [100, -100, 0, null, null, null, 0]}
    expected: 3
    graded: true
  - name: the side with fewer nodes is deeper
    input: {root: [1, 1, 1, 1, 1, 1, null, 1, 1, null, null, 1, null, null, null, null, null, null, 1]}
    expected: 5
    graded: true
  - name: one long branch
    generate:
      root: {length: 10000, min: -100, max: 100, lean: zigzag}
    graded: true
  - name: large and bushy
    generate:
      root: {length: 3000, min: -100, max: 100}
    graded: true
