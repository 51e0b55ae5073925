cases:
  - name: three levels
    input: {root: [8, 5, 2, null, 7, 4, 6]}
    expected: [[8],[5,2],[7,4,6]]
  - name: one branch
    input: {root: [3, null, 0, 9]}
    expected: [[3],[0],[9]]
  - name: empty
    input: {root: []}
    expected: []
  - name: one node
    input: {root: [0]}
    expected: [[0]]
  - name: a wide gap
    input: {root: [1, 2, 3, 4, null, null, 5, 6, null, null, 7]}
    expected: [[1],[2,3],[4,5],[6,7]]
    graded: true
  - name: repeats and both limits
    input: {root: [0, 1000, -1000, 0, 0, null, 0]}
    expected: [[0],[1000,-1000],[0,0,0]]
    graded: true
  - name: one long branch
    generate:
      root: {length: 2000, min: -1000, max: 1000, lean: zigzag}
    graded: true
  - name: large and bushy
    generate:
      root: {length: 2000, min: -1000, max: 1000}
    graded: true
