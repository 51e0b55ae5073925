cases:
  - {name: a dip and a peak, input: {temperatures: [58, 52, 55, 61, 49]}, expected: [3, 1, 1, 0, 0]}
  - {name: equal is not warmer, input: {temperatures: [44, 44, 45]}, expected: [2, 1, 0]}
  - {name: always cooler, input: {temperatures: [90, 80, 70]}, expected: [0, 0, 0]}
  - {name: one day, input: {temperatures: [65]}, expected: [0]}
  - {name: always the same, input: {temperatures: [100, 100, 100]}, expected: [0, 0, 0], graded: true}
  - name: the first warmer and not the warmest
    input: {temperatures: [40, 41, 95]}
    expected: [1, 1, 0]
    graded: true
  - name: one day settles some
    input: {temperatures: [80, 60, 50, 40, 60, 81]}
    expected: [5, 4, 2, 1, 1, 0]
    graded: true
  - name: the ends of the range
    input: {temperatures: [30, 100, 99, 30, 31, 100]}
    expected: [1, 0, 3, 1, 1, 0]
    graded: true
  - {name: changeable weather, generate: {temperatures: {length: 3000, min: 30, max: 100}}, graded: true}
  - {name: a long wait, make: cooling, size: 70000, graded: true}
