cases:
  - {name: two by two, input: {matrix: [[4, 7], [0, -2]]}, expected: [[0,4],[-2,7]]}
  - name: three by three
    input: {matrix: [[10, 11, 12], [20, 21, 22], [30, 31, 32]]}
    expected: [[30,20,10],[31,21,11],[32,22,12]]
  - {name: one cell, input: {matrix: [[-6]]}, expected: [[-6]]}
  - name: both limits
    input: {matrix: [[1000, -1000], [-1000, 999]]}
    expected: [[-1000,1000],[999,-1000]]
    graded: true
  - name: an inner ring
    input: {matrix: [[10, 11, 12, 13], [20, 21, 22, 23], [30, 31, 32, 33], [40, 41, 42, 43]]}
    expected: [[40,30,20,10],[41,31,21,11],[42,32,22,12],[43,33,23,13]]
    graded: true
  - name: a large odd side
    generate:
      matrix: {length: 19, inner_length: 19, min: -1000, max: 1000}
    graded: true
  - name: the largest
    generate:
      matrix: {length: 20, inner_length: 20, min: -1000, max: 1000}
    graded: true
