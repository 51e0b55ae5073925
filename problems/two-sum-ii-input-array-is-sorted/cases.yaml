cases:
  - name: both pointers move
    input: {numbers: [1, 4, 6, 10, 13], target: 16}
    expected: [3,4]
  - name: equal values
    input: {numbers: [-8, -3, 5, 5, 9], target: 10}
    expected: [3,4]
  - name: only two
    input: {numbers: [-7, 2], target: -5}
    expected: [1,2]
  - name: half of the target, once
    input: {numbers: [3, 6, 9, 20], target: 12}
    expected: [1,3]
  - name: half of the target before the pair ends
    input: {numbers: [0, 4, 7, 8], target: 8}
    expected: [1,4]
    graded: true
  - name: the first two
    input: {numbers: [2, 3, 8, 8, 12], target: 5}
    expected: [1,2]
    graded: true
  - name: the last two
    input: {numbers: [-4, -4, 1, 7, 9], target: 16}
    expected: [4,5]
    graded: true
  - name: above the target
    input: {numbers: [-20, 1, 2, 26, 40], target: 6}
    expected: [1,4]
    graded: true
  - name: the ends of the range
    input: {numbers: [-1000, -1, 2, 1000], target: 0}
    expected: [1,4]
    graded: true
  - name: the least target
    input: {numbers: [-1000, -1000, -600, -400, 1000], target: -1000}
    expected: [3,4]
    graded: true
  - name: the greatest target
    input: {numbers: [-1000, 500, 500, 1000, 1000], target: 1000}
    expected: [2,3]
    graded: true
  - {name: the pair is in the middle, make: middle pair, size: 20000, graded: true}
  - {name: the pair comes last, make: last pair, size: 30000, graded: true}
