cases:
  - name: the left side is deeper
    input: {root: [6, 4, 9, 2, 8, null, null, 7]}
    expected: [6,9,8,7]
  - name: only a left child
    input: {root: [5, 0]}
    expected: [5,0]
  - name: empty
    input: {root: []}
    expected: []
  - name: one node
    input: {root: [0]}
    expected: [0]
  - name: a left child hides a right one
    input: {root: [1, 2, 3, null, 4, 0]}
    expected: [1,3,0]
    graded: true
  - name: repeats and both limits
    input: {root: [100, -100, 100, 100, -100]}
    expected: [100,100,-100]
    graded: true
  - name: far to the right but in the left subtree
    input: {root: [1, 2, 3, null, 4, 5, null, null, 6, 7]}
    expected: [1,3,5,7]
    graded: true
  - name: one long branch
    generate:
      root: {length: 100, min: -100, max: 100, lean: zigzag}
    graded: true
  - name: the largest
    generate:
      root: {length: 100, min: -100, max: 100}
    graded: true
