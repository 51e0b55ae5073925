cases:
  - name: in the middle
    input: {nums: [3, -5, 4, -1, 6, -7, 2]}
    expected: 9
  - name: all negative
    input: {nums: [-6, -2, -9]}
    expected: -2
  - name: through a dip
    input: {nums: [2, -1, 2]}
    expected: 3
  - name: one number
    input: {nums: [7]}
    expected: 7
  - name: zero is the best
    input: {nums: [-3, 0, -1]}
    expected: 0
    graded: true
  - name: at the start
    input: {nums: [8, -9, 3, 4]}
    expected: 8
    graded: true
  - name: at the end
    input: {nums: [3, 4, -9, 8]}
    expected: 8
    graded: true
  - name: the least number alone
    input: {nums: [-10000]}
    expected: -10000
    graded: true
  - name: only the least number
    input: {nums: [-10000, -10000, -10000]}
    expected: -10000
    graded: true
  - name: the ends of the range
    input: {nums: [10000, -10000, 10000]}
    expected: 10000
    graded: true
  # The sums drift upwards, so a search that drops a start once its sum is negative is still slow.
  - name: long and mixed
    generate:
      nums: {length: 60000, min: -5000, max: 10000}
    graded: true
  - name: the greatest sum
    generate:
      nums: {length: 100000, min: 10000, max: 10000}
    expected: 1000000000
    graded: true
