cases:
  - {name: three at once, input: {intervals: [[9, 12], [10, 14], [11, 13], [15, 16]]}, expected: 3}
  - {name: back to back, input: {intervals: [[13, 15], [8, 13]]}, expected: 1}
  - {name: a room used again, input: {intervals: [[1, 4], [3, 7], [6, 9]]}, expected: 2}
  - {name: one meeting, input: {intervals: [[0, 1]]}, expected: 1}
  - {name: all the same, input: {intervals: [[2, 6], [2, 6], [2, 6]]}, expected: 3, graded: true}
  - name: one long and several short
    input: {intervals: [[3, 5], [0, 40], [10, 20], [20, 21]]}
    expected: 2
    graded: true
  - name: two end as two start
    input: {intervals: [[5, 8], [1, 5], [5, 9], [2, 5]]}
    expected: 2
    graded: true
  - name: the ends of the range
    input: {intervals: [[999999, 1000000], [0, 1000000], [0, 1], [999998, 1000000]]}
    expected: 3
    graded: true
  - {name: a busy building, make: busy, size: 10000, graded: true}
  - {name: each inside the last, make: nested, size: 10000, graded: true}
