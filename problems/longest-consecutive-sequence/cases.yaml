cases:
  - name: several runs
    input: {nums: [21, 8, 6, 20, 9, 7, 40]}
    expected: 4
  - name: a repeat within the run
    input: {nums: [0, -1, 1, 0]}
    expected: 3
  - name: empty
    input: {nums: []}
    expected: 0
  - name: one value
    input: {nums: [15]}
    expected: 1
  - name: all equal
    input: {nums: [4, 4, 4]}
    expected: 1
    graded: true
  - name: gaps of one
    input: {nums: [3, 7, 5, 9]}
    expected: 1
    graded: true
  - name: the highest run is longest
    input: {nums: [2, 3, 12, 11, 10]}
    expected: 3
    graded: true
  - name: the lowest run is longest
    input: {nums: [5, -9, -7, 6, -8]}
    expected: 3
    graded: true
  - name: joined by the last value
    input: {nums: [11, 12, 14, 15, 13]}
    expected: 5
    graded: true
  - name: across a change in digits
    input: {nums: [101, 9, 99, 10, 100]}
    expected: 3
    graded: true
  - name: the top of the range
    input: {nums: [1000000000, -1000000000, 999999998, 999999999]}
    expected: 3
    graded: true
  - name: the bottom of the range
    input: {nums: [-999999999, 1000000000, -1000000000]}
    expected: 2
    graded: true
  - {name: one long run, make: one run, size: 50000, graded: true}
  - {name: the start many times over, make: repeated start, size: 70000, graded: true}
