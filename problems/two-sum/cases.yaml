cases:
  - name: a plain pair
    input: {nums: [14, 5, -3, 8], target: 13}
    expected: [1,3]
  - name: half of the target, once
    input: {nums: [10, 4, 16], target: 20}
    expected: [1,2]
  - name: equal values
    input: {nums: [9, 1, 9], target: 18}
    expected: [0,2]
  - name: only two
    input: {nums: [6, -11], target: -5}
    expected: [0,1]
  - name: two zeros
    input: {nums: [5, 0, -2, 0], target: 0}
    expected: [1,3]
    graded: true
  - name: above the target
    input: {nums: [2, 30, 1, -23], target: 7}
    expected: [1,3]
    graded: true
  - name: others repeat
    input: {nums: [4, 4, 13, 4, -1], target: 12}
    expected: [2,4]
    graded: true
  - name: the ends of the range
    input: {nums: [1000000000, 7, 999999999, -1000000000], target: 0}
    expected: [0,3]
    graded: true
  - name: the greatest target
    input: {nums: [-1000000000, 999999999, -1000000000, 1], target: 1000000000}
    expected: [1,3]
    graded: true
  - name: the least target
    input: {nums: [1000000000, 1000000000, 0, -1000000000], target: -1000000000}
    expected: [2,3]
    graded: true
  - {name: the pair comes last, make: last pair, size: 4000, graded: true}
