cases:
  - name: one house
    input: {nums: [9]}
    expected: 9
  - name: two houses
    input: {nums: [5, 2]}
    expected: 5
  - name: the middle house alone
    input: {nums: [3, 8, 4]}
    expected: 8
  - name: passing two in a row
    input: {nums: [6, 1, 2, 7]}
    expected: 13
  - name: not the richest house
    input: {nums: [4, 6, 4, 1, 5]}
    expected: 13
  - name: one empty house
    input: {nums: [0]}
    expected: 0
    graded: true
  - name: the second of two
    input: {nums: [2, 5]}
    expected: 5
    graded: true
  - name: two long gaps
    input: {nums: [400, 1, 0, 400, 0, 1, 400]}
    expected: 1200
    graded: true
  - name: all empty
    generate:
      nums: {length: 100, min: 0, max: 0}
    graded: true
  - name: all full
    generate:
      nums: {length: 100, min: 400, max: 400}
    graded: true
  - name: the longest row
    generate:
      nums: {length: 100, min: 0, max: 400}
    graded: true
