cases:
  - {name: back to back, input: {intervals: [[14, 16], [9, 11], [11, 12]]}, expected: true}
  - {name: a clash, input: {intervals: [[9, 13], [15, 17], [12, 14]]}, expected: false}
  - {name: no meetings, input: {intervals: []}, expected: true}
  - {name: one meeting, input: {intervals: [[0, 1000000]]}, expected: true}
  - {name: the same twice, input: {intervals: [[0, 1], [0, 1]]}, expected: false, graded: true}
  - {name: one inside another, input: {intervals: [[4, 5], [2, 8]]}, expected: false, graded: true}
  - name: times of different lengths
    input: {intervals: [[100, 120], [20, 100], [3, 20]]}
    expected: true
    graded: true
  - name: the last two clash
    input: {intervals: [[999999, 1000000], [0, 1], [1, 1000000]]}
    expected: false
    graded: true
  - {name: a full diary, make: no clash, size: 10000, graded: true}
  - {name: a full diary with one clash, make: one clash, size: 10000, graded: true}
