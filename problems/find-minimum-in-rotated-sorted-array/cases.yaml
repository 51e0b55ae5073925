cases:
  - name: a drop near the middle
    input: {nums: [21, 30, -6, 2, 9, 14]}
    expected: -6
  - name: in plain order
    input: {nums: [3, 8, 12]}
    expected: 3
  - name: the smallest comes last
    input: {nums: [7, 4]}
    expected: 4
  - name: one number
    input: {nums: [9]}
    expected: 9
  - name: two in order
    input: {nums: [4, 7]}
    expected: 4
    graded: true
  - name: the smallest is the middle
    input: {nums: [8, 2, 5]}
    expected: 2
    graded: true
  - name: the smallest is second
    input: {nums: [40, 5, 10, 15, 20, 25, 30]}
    expected: 5
    graded: true
  - name: a long climb first
    input: {nums: [10, 15, 20, 25, 30, 40, 5]}
    expected: 5
    graded: true
  - name: both limits
    input: {nums: [0, 5000, -5000, -1]}
    expected: -5000
    graded: true
  - name: only the highest value
    input: {nums: [5000]}
    expected: 5000
    graded: true
  - {name: a late drop in the longest, make: late drop, size: 5000, graded: true}
