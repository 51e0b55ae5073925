cases:
  - name: only a zero
    input: {nums: [0]}
    expected: 1
  - name: zero is missing
    input: {nums: [2, 1]}
    expected: 0
  - name: the top is missing
    input: {nums: [1, 2, 0]}
    expected: 3
  - name: a gap inside
    input: {nums: [5, 0, 2, 1, 3]}
    expected: 4
  - name: only a one
    input: {nums: [1]}
    expected: 0
    graded: true
  - name: rising with an early gap
    input: {nums: [0, 2, 3, 4]}
    expected: 1
    graded: true
  - name: past nine
    input: {nums: [11, 10, 9, 8, 6, 5, 4, 3, 2, 1, 0]}
    expected: 7
    graded: true
  - name: the longest with no gap
    make: top missing
    size: 10000
    graded: true
  - name: the longest with a gap
    generate:
      nums: {length: 10000, min: 0, max: 10000, distinct: true}
    graded: true
