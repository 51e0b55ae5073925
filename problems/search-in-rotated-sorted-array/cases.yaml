cases:
  - name: after the drop
    input: {nums: [18, 25, 33, -2, 6, 11, 15], target: 6}
    expected: 4
  - name: absent
    input: {nums: [18, 25, 33, -2, 6, 11, 15], target: 20}
    expected: -1
  - name: not rotated
    input: {nums: [1, 4, 9], target: 1}
    expected: 0
  - name: two, swapped
    input: {nums: [8, 3], target: 3}
    expected: 1
  - name: one number
    input: {nums: [5], target: 2}
    expected: -1
  - name: the only number
    input: {nums: [5], target: 5}
    expected: 0
    graded: true
  - name: the first number
    input: {nums: [18, 25, 33, -2, 6, 11, 15], target: 18}
    expected: 0
    graded: true
  - name: the last number
    input: {nums: [18, 25, 33, -2, 6, 11, 15], target: 15}
    expected: 6
    graded: true
  - name: the largest
    input: {nums: [18, 25, 33, -2, 6, 11, 15], target: 33}
    expected: 2
    graded: true
  - name: above the largest
    input: {nums: [18, 25, 33, -2, 6, 11, 15], target: 34}
    expected: -1
    graded: true
  - name: below the smallest
    input: {nums: [18, 25, 33, -2, 6, 11, 15], target: -3}
    expected: -1
    graded: true
  - name: small, but on the right
    input: {nums: [20, 30, 40, 50, 60, 5, 10], target: 5}
    expected: 5
    graded: true
  - name: large, but on the left
    input: {nums: [50, 60, 5, 10, 20, 30, 40], target: 60}
    expected: 1
    graded: true
  - name: the lowest value
    input: {nums: [0, 10000, -10000], target: -10000}
    expected: 2
    graded: true
  - name: the highest value
    input: {nums: [10000, -10000, 0], target: 10000}
    expected: 0
    graded: true
  - {name: just past the drop in the longest, make: past the drop, size: 5000, graded: true}
