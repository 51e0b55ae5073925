cases:
  - input: {head: [[4, 2], [9, null], [4, 0]]}
    expected: [[4,2],[9,null],[4,0]]
  - input: {head: [[6, 0]]}
    expected: [[6,0]]
  - input: {head: []}
    expected: []
  - input: {head: [[0, null]]}
    expected: [[0,null]]
  - input: {head: [[1, 1], [2, 0]]}
    expected: [[1,1],[2,0]]
    graded: true
  - name: equal values
    input: {head: [[5, 3], [5, 0], [5, null], [5, 1]]}
    expected: [[5,3],[5,0],[5,null],[5,1]]
    graded: true
  - name: all lead to the last
    input: {head: [[-10000, 3], [0, 3], [10000, 3], [7, 3]]}
    expected: [[-10000,3],[0,3],[10000,3],[7,3]]
    graded: true
  - name: the longest
    generate:
      head: {length: 1000, min: -10000, max: 10000}
    graded: true
