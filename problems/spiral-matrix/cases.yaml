cases:
  - {name: two rows, input: {matrix: [[5, 0, 8], [6, -4, 1]]}, expected: [5,0,8,1,-4,6]}
  - name: a column in the middle
    input: {matrix: [[10, 11, 12], [20, 21, 22], [30, 31, 32], [40, 41, 42]]}
    expected: [10,11,12,22,32,42,41,40,30,20,21,31]
  - {name: one cell, input: {matrix: [[9]]}, expected: [9]}
  - {name: one row, input: {matrix: [[3, 8, 2]]}, expected: [3,8,2]}
  - {name: one column, input: {matrix: [[3], [8], [2]]}, expected: [3,8,2]}
  - name: values that look like marks
    input: {matrix: [[0, -1, 100], [-100, 0, -1], [100, -100, 0]]}
    expected: [0,-1,100,-1,0,-100,100,-100,0]
    graded: true
  - name: a row in the middle
    input: {matrix: [[10, 11, 12, 13, 14], [20, 21, 22, 23, 24], [30, 31, 32, 33, 34]]}
    expected: [10,11,12,13,14,24,34,33,32,31,30,20,21,22,23]
    graded: true
  - name: tall, with a long middle
    generate:
      matrix: {length: 10, inner_length: 7, min: -100, max: 100}
    graded: true
  - name: wide, with a long middle
    generate:
      matrix: {length: 7, inner_length: 10, min: -100, max: 100}
    graded: true
  - name: the largest
    generate:
      matrix: {length: 10, inner_length: 10, min: -100, max: 100}
    graded: true
