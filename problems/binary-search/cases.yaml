cases:
  - name: in the right half
    input: {nums: [-8, -3, 4, 10, 17, 26], target: 17}
    expected: 4
  - name: in a gap
    input: {nums: [-8, -3, 4, 10, 17, 26], target: 5}
    expected: -1
  - name: one number
    input: {nums: [6], target: 6}
    expected: 0
  - name: the second of two
    input: {nums: [2, 7], target: 7}
    expected: 1
  - name: one number, not the target
    input: {nums: [6], target: 0}
    expected: -1
    graded: true
  - name: the first of two
    input: {nums: [2, 7], target: 2}
    expected: 0
    graded: true
  - name: below them all
    input: {nums: [3, 5, 8], target: 2}
    expected: -1
    graded: true
  - name: above them all
    input: {nums: [3, 5, 8], target: 9}
    expected: -1
    graded: true
  - name: the lowest value
    input: {nums: [-9999, -1, 0, 9999], target: -9999}
    expected: 0
    graded: true
  - name: the highest value
    input: {nums: [-9999, -1, 0, 9999], target: 9999}
    expected: 3
    graded: true
  - {name: the last of the longest, make: last, size: 10000, graded: true}
