cases:
  - name: twice
    input: {nums: [4, 2, 5, 1, 3, 5]}
    expected: 5
  - name: three times
    input: {nums: [2, 4, 2, 1, 2]}
    expected: 2
  - name: the shortest
    input: {nums: [1, 1]}
    expected: 1
  - name: all the same
    input: {nums: [4, 4, 4, 4, 4]}
    expected: 4
  - name: at its own index
    input: {nums: [2, 1, 2]}
    expected: 2
    graded: true
  - name: another at its own index
    input: {nums: [3, 1, 2, 4, 3]}
    expected: 3
    graded: true
  - name: the smallest, at both ends
    input: {nums: [1, 2, 3, 4, 5, 1]}
    expected: 1
    graded: true
  - name: a long way to a short cycle
    input: {nums: [1, 2, 3, 4, 5, 6, 6]}
    expected: 6
    graded: true
  - name: three in a row
    input: {nums: [5, 5, 5, 1, 2, 6, 4]}
    expected: 5
    graded: true
  - name: small values are missing
    input: {nums: [5, 4, 5, 5, 3, 5]}
    expected: 5
    graded: true
  - {name: one path through the longest, make: one path, size: 100000, graded: true}
