cases:
  - name: three ways
    input: {nums: [3, 1, 2, 2], target: 2}
    expected: 3
  - name: no way
    input: {nums: [4, 6], target: 3}
    expected: 0
  - name: a zero takes either sign
    input: {nums: [0, 7], target: -7}
    expected: 2
  - name: only a zero
    input: {nums: [0], target: 0}
    expected: 2
  - name: a target of zero
    input: {nums: [2, 3, 5], target: 0}
    expected: 2
  - name: below every total
    input: {nums: [2, 3], target: -9}
    expected: 0
    graded: true
  - name: above every total
    input: {nums: [2, 3], target: 7}
    expected: 0
    graded: true
  - name: in reach but odd
    input: {nums: [1, 1, 2], target: 1}
    expected: 0
    graded: true
  - name: even but not made
    input: {nums: [1, 5], target: 2}
    expected: 0
    graded: true
  - name: the greatest target
    input: {nums: [1000], target: 1000}
    expected: 1
    graded: true
  - name: the least target
    input: {nums: [400, 600], target: -1000}
    expected: 1
    graded: true
  - name: a far target
    input: {nums: [1], target: -1000}
    expected: 0
    graded: true
  # Indices and totals of two digits run together in a key with nothing between them.
  - name: sixteen mixed numbers
    input: {nums: [12, 1, 1, 2, 1, 1, 2, 1, 1, 2, 10, 3, 7, 4, 5, 2], target: 5}
    expected: 2487
    graded: true
  - name: all zeros
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], target: 0}
    expected: 1048576
    graded: true
  - name: the most numbers and the greatest sum
    input:
      nums: [50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50]
      target: 0
    expected: 184756
    graded: true
