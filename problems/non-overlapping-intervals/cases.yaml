cases:
  - {name: one covers the others, input: {intervals: [[0, 9], [2, 4], [5, 7]]}, expected: 1}
  - {name: they only touch, input: {intervals: [[3, 6], [-2, 3], [6, 8]]}, expected: 0}
  - {name: the same twice, input: {intervals: [[4, 7], [4, 7], [5, 8], [7, 9]]}, expected: 2}
  - {name: one interval, input: {intervals: [[-8, -5]]}, expected: 0}
  - {name: the shortest must go, input: {intervals: [[0, 5], [4, 6], [5, 10]]}, expected: 1, graded: true}
  - {name: each inside the next, input: {intervals: [[-1, 1], [-2, 2], [-3, 3], [-4, 4]]}, expected: 3, graded: true}
  - name: every other one stays
    input: {intervals: [[6, 10], [0, 4], [8, 12], [2, 6], [4, 8]]}
    expected: 2
    graded: true
  - name: the ends of the range
    input: {intervals: [[49999, 50000], [-50000, 50000], [-50000, -49999]]}
    expected: 1
    graded: true
  - {name: a crowded line, make: crowded, size: 50000, graded: true}
