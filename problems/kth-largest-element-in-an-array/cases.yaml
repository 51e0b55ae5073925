cases:
  - {name: the second largest, input: {nums: [14, -3, 8, 20, 11], k: 2}, expected: 14}
  - {name: repeats count, input: {nums: [7, 9, 2, 9, 9], k: 3}, expected: 9}
  - {name: the smallest, input: {nums: [-5, -1, -8], k: 3}, expected: -8}
  - {name: one number, input: {nums: [0], k: 1}, expected: 0}
  - {name: just past the repeats, input: {nums: [7, 9, 2, 9, 9], k: 4}, expected: 7, graded: true}
  - {name: falling, input: {nums: [60, 50, 40, 30, 20, 10], k: 5}, expected: 20, graded: true}
  - {name: the upper limit, input: {nums: [-10000, 10000, 9999], k: 1}, expected: 10000, graded: true}
  - {name: the lower limit, input: {nums: [-9999, -10000, 10000], k: 3}, expected: -10000, graded: true}
  - name: long and all equal
    generate:
      nums: {length: 40000, min: 3, max: 3}
      k: {min: 20000, max: 20000}
    graded: true
  - name: long and sorted
    generate:
      nums: {length: 40000, min: -10000, max: 10000, sorted: true}
      k: {min: 20000, max: 20000}
    graded: true
  - name: long and shuffled
    generate:
      nums: {length: 70000, min: -10000, max: 10000}
      k: {min: 35000, max: 35000}
    graded: true
