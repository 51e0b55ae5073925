cases:
  - name: one repeat
    input: {nums: [8, 3, 12, 3, 5]}
    expected: true
  - name: all differ
    input: {nums: [6, -6, 0, 14]}
    expected: false
  - name: one value
    input: {nums: [7]}
    expected: false
  - name: two zeros
    input: {nums: [0, 0]}
    expected: true
  - name: first and last
    input: {nums: [9, 4, -2, 6, 9]}
    expected: true
    graded: true
  - name: the largest, at the end
    input: {nums: [2, -5, 11, 11]}
    expected: true
    graded: true
  - name: three copies
    input: {nums: [-4, -4, -4]}
    expected: true
    graded: true
  - name: the ends of the range
    input: {nums: [1000000000, -1000000000, 999999999, -999999999]}
    expected: false
    graded: true
  - name: the least value twice
    input: {nums: [-1000000000, 1000000000, -1000000000]}
    expected: true
    graded: true
  - name: equal in their low bits
    input: {nums: [5, 65541, 16777221, 536870917]}
    expected: false
    graded: true
  - name: many with no repeat
    generate:
      nums: {length: 70000, min: -1000000000, max: 1000000000, distinct: true}
    graded: true
