cases:
  - name: a winding path
    input: {matrix: [[1, 2, 9], [6, 3, 8], [5, 4, 7]]}
    expected: 7
  - name: no diagonals
    input: {matrix: [[1, 5], [5, 2]]}
    expected: 2
  - name: all equal
    input: {matrix: [[4, 4], [4, 4]]}
    expected: 1
  - name: one cell
    input: {matrix: [[0]]}
    expected: 1
  - name: a valley
    input: {matrix: [[3, 2, 1, 2, 3, 4]]}
    expected: 4
  - name: a row does not wrap
    input: {matrix: [[2, 3, 0, 1]]}
    expected: 2
    graded: true
  - name: nor does it wrap backwards
    input: {matrix: [[1, 0, 3, 2]]}
    expected: 2
    graded: true
  - name: a column does not wrap
    input: {matrix: [[1], [0], [3], [2]]}
    expected: 2
    graded: true
  - name: not from the smallest
    input: {matrix: [[0, 9, 2, 3, 4]]}
    expected: 3
    graded: true
  - name: a spiral
    input: {matrix: [[7, 8, 9], [6, 1, 2], [5, 4, 3]]}
    expected: 9
    graded: true
  - name: the ends of the range
    input: {matrix: [[2147483647, 2147483646], [0, 1]]}
    expected: 4
    graded: true
  - name: one long snake
    make: snake
    size: 120
    graded: true
  - name: very many paths
    make: slope
    size: 200
    graded: true
