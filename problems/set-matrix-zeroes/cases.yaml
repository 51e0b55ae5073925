cases:
  - name: a zero inside
    input: {matrix: [[4, 7, 2, 9], [5, 3, 0, 8], [6, 1, 7, 2]]}
    expected: [[4,7,0,9],[0,0,0,0],[6,1,0,2]]
  - {name: in the first row, input: {matrix: [[8, 0, 3], [-1, 5, 6]]}, expected: [[0,0,0],[-1,0,6]]}
  - {name: in the first column, input: {matrix: [[2, 3], [0, 4], [5, 6]]}, expected: [[0,3],[0,0],[0,6]]}
  - {name: no zero, input: {matrix: [[7]]}, expected: [[7]]}
  - {name: one row, input: {matrix: [[3, 0, 5]]}, expected: [[0,0,0]], graded: true}
  - {name: one column, input: {matrix: [[3], [5], [0]]}, expected: [[0],[0],[0]], graded: true}
  - {name: in the corner, input: {matrix: [[0, 2], [3, 4]]}, expected: [[0,0],[0,4]], graded: true}
  - name: both edges but not the corner
    input: {matrix: [[1, 2, 0], [3, 4, 5], [0, 6, 7]]}
    expected: [[0,0,0],[0,4,0],[0,0,0]]
    graded: true
  - name: values that look like marks
    input:
      matrix: [[-2147483648, 2147483647, 5, -1], [1, -2147483647, 6, -1000000], [2, 3, 0, 4]]
    expected: [[-2147483648,2147483647,0,-1],[1,-2147483647,0,-1000000],[0,0,0,0]]
    graded: true
  - name: the largest
    generate:
      matrix: {length: 200, inner_length: 200, min: -150, max: 150}
    graded: true
