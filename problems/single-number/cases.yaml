cases:
  - name: one number
    input: {nums: [8]}
    expected: 8
  - name: a negative number between a pair
    input: {nums: [6, -3, 6]}
    expected: -3
  - name: pairs far apart
    input: {nums: [5, 9, 0, 7, 9, 5, 0]}
    expected: 7
  - name: zero is single
    input: {nums: [4, 4, 0]}
    expected: 0
    graded: true
  - name: it comes first and is the largest
    input: {nums: [9, 2, 2]}
    expected: 9
    graded: true
  - name: the opposite of a pair
    input: {nums: [5, -5, 5]}
    expected: -5
    graded: true
  - name: the least value
    input: {nums: [30000, -30000, 30000]}
    expected: -30000
    graded: true
  - name: the greatest value
    input: {nums: [-30000, -30000, 30000]}
    expected: 30000
    graded: true
  - name: the single value comes last
    make: mirrored pairs
    size: 29999
    graded: true
