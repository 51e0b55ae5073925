cases:
  - name: the largest goes first
    input: {nums: [2, 4, 3]}
    expected: 33
  - name: two balloons
    input: {nums: [6, 2]}
    expected: 18
  - name: one balloon
    input: {nums: [7]}
    expected: 7
  - name: a zero in the way
    input: {nums: [5, 0, 5]}
    expected: 30
  - name: only a zero
    input: {nums: [0]}
    expected: 0
    graded: true
  - name: all ones
    input: {nums: [1, 1, 1]}
    expected: 3
    graded: true
  - name: rising
    input: {nums: [2, 3, 4]}
    expected: 36
    graded: true
  - name: large ends
    input: {nums: [9, 1, 1, 9]}
    expected: 180
    graded: true
  - name: zeros at the ends
    input: {nums: [0, 3, 0]}
    expected: 3
    graded: true
  - name: the greatest numbers
    input: {nums: [100, 100, 100]}
    expected: 1010100
    graded: true
  - name: many zeros
    generate:
      nums: {length: 40, min: 0, max: 0}
    expected: 0
    graded: true
  - name: too many for a set of those left
    generate:
      nums: {length: 40, min: 0, max: 100}
    graded: true
  - name: a long row
    generate:
      nums: {length: 170, min: 1, max: 100}
    graded: true
