cases:
  - name: a short jump first
    input: {nums: [2, 4, 1, 1, 1, 3]}
    expected: 2
  - name: single steps
    input: {nums: [1, 1, 1, 1]}
    expected: 3
  - name: one index
    input: {nums: [5]}
    expected: 0
  - name: one jump
    input: {nums: [1, 0]}
    expected: 1
  - name: only a zero
    input: {nums: [0]}
    expected: 0
    graded: true
  - name: far past the end
    input: {nums: [1000, 0, 0]}
    expected: 1
    graded: true
  - name: stepping stones
    input: {nums: [3, 0, 0, 2, 0, 0]}
    expected: 2
    graded: true
  - name: the longest jump lands on zero
    input: {nums: [2, 2, 0, 1, 0]}
    expected: 3
    graded: true
  - name: the largest number is a trap
    input: {nums: [3, 4, 1, 3, 1, 1, 0]}
    expected: 2
    graded: true
  - name: an early jump reaches farther
    input: {nums: [3, 5, 1, 1, 1, 1, 1]}
    expected: 2
    graded: true
  - name: the longest jumps
    generate:
      nums: {length: 1002, min: 1000, max: 1000}
    expected: 2
    graded: true
  - name: the most jumps
    generate:
      nums: {length: 10000, min: 1, max: 1}
    expected: 9999
    graded: true
  - name: very many routes
    generate:
      nums: {length: 10000, min: 1, max: 100}
    graded: true
