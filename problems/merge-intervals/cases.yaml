cases:
  - {name: out of order, input: {intervals: [[9, 12], [2, 5], [4, 7]]}, expected: [[2, 7], [9, 12]]}
  - {name: a shared end, input: {intervals: [[3, 6], [6, 8], [9, 9]]}, expected: [[3, 8], [9, 9]]}
  - {name: one inside another, input: {intervals: [[0, 10], [2, 3], [7, 11]]}, expected: [[0, 11]]}
  - {name: one point, input: {intervals: [[0, 0]]}, expected: [[0, 0]]}
  - {name: the same twice, input: {intervals: [[4, 4], [4, 4]]}, expected: [[4, 4]], graded: true}
  - {name: the same start, input: {intervals: [[5, 9], [5, 6], [8, 8]]}, expected: [[5, 9]], graded: true}
  - name: the last joins the others
    input: {intervals: [[1, 2], [5, 6], [9, 10], [2, 9]]}
    expected: [[1, 10]]
    graded: true
  - name: the ends of the range
    input: {intervals: [[10000, 10000], [1, 9999], [0, 0]]}
    expected: [[0, 0], [1, 9999], [10000, 10000]]
    graded: true
  - {name: many short ones, make: short, size: 2000, graded: true}
  - {name: none overlap, make: points, size: 10000, graded: true}
