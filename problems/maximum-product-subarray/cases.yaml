cases:
  - name: one negative number
    input: {nums: [-7]}
    expected: -7
  - name: zero is the best
    input: {nums: [-5, 0, -3]}
    expected: 0
  - name: after the negative number
    input: {nums: [4, -1, 3, 2]}
    expected: 6
  - name: two negatives make the best
    input: {nums: [-3, 2, -4, 0, 5]}
    expected: 24
  - name: only a zero
    input: {nums: [0]}
    expected: 0
    graded: true
  - name: only minus one
    input: {nums: [-1]}
    expected: -1
    graded: true
  - name: the least number
    input: {nums: [-10]}
    expected: -10
    graded: true
  - name: leave out the first negative
    input: {nums: [-2, 3, -4, -5]}
    expected: 60
    graded: true
  - name: leave out the last negative
    input: {nums: [-5, -4, 3, -2]}
    expected: 60
    graded: true
  - name: a fresh start after zeros
    input: {nums: [3, 0, 0, -2, -2]}
    expected: 4
    graded: true
  - name: nine tens
    input: {nums: [10, -10, 10, 10, 10, 10, 10, -10, 10]}
    expected: 1000000000
    graded: true
  - name: close to the greatest int
    input: {nums: [7, 9, 9, 9, 9, 9, 9, 9, 8, 8]}
    expected: 2142770112
    graded: true
  - name: the least int on the way
    input: {nums: [-2, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]}
    expected: 1073741824
    graded: true
  - name: a long list with no zero
    make: mostly ones
    size: 20000
    graded: true
