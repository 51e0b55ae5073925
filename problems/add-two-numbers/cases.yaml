cases:
  - name: one carry
    input: {l1: [8, 1, 6], l2: [5, 2]}
    expected: [3,4,6]
  - name: the sum is longer
    input: {l1: [4], l2: [7, 9]}
    expected: [1,0,1]
  - name: adding zero
    input: {l1: [0], l2: [0, 3]}
    expected: [0,3]
  - name: two digits make ten
    input: {l1: [5], l2: [5]}
    expected: [0,1]
  - name: both are zero
    input: {l1: [0], l2: [0]}
    expected: [0]
    graded: true
  - name: nine carries nothing
    input: {l1: [4, 5], l2: [5, 4]}
    expected: [9,9]
    graded: true
  - name: the carry stops partway
    input: {l1: [9, 9, 3, 9], l2: [1]}
    expected: [0,0,4,9]
    graded: true
  - name: the largest columns
    input: {l1: [9, 9, 9], l2: [9, 9, 9]}
    expected: [8,9,9,1]
    graded: true
  - name: zeros inside
    input: {l1: [0, 0, 0, 2], l2: [0, 0, 7]}
    expected: [0,0,7,2]
    graded: true
  - name: past 64 bits
    input: {l1: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4], l2: [2, 6]}
    expected: [3,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4]
    graded: true
  - name: a carry through the longest
    generate:
      l1: {length: 1, min: 1, max: 1}
      l2: {length: 100, min: 9, max: 9}
    graded: true
  - name: both the longest
    generate:
      l1: {length: 100, min: 1, max: 9}
      l2: {length: 100, min: 1, max: 9}
    graded: true
