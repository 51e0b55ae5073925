cases:
  - name: one number
    input: {nums: [8]}
    expected: false
  - name: an odd total
    input: {nums: [2, 3, 6]}
    expected: false
  - name: no group makes half
    input: {nums: [2, 8, 4]}
    expected: false
  - name: one against three
    input: {nums: [3, 9, 2, 4]}
    expected: true
  - name: the largest two together
    input: {nums: [4, 6, 4, 6, 4]}
    expected: true
  - name: a lone one
    input: {nums: [1]}
    expected: false
    graded: true
  - name: two ones
    input: {nums: [1, 1]}
    expected: true
    graded: true
  - name: the greatest number twice
    input: {nums: [100, 100]}
    expected: true
    graded: true
  - name: a number cannot be used twice
    input: {nums: [1, 3]}
    expected: false
    graded: true
  - name: three equal numbers
    input: {nums: [6, 6, 6]}
    expected: false
    graded: true
  - name: one number is over half
    input: {nums: [1, 100, 2, 3]}
    expected: false
    graded: true
  - name: the two ends against the middle
    input: {nums: [1, 10, 20, 29]}
    expected: true
    graded: true
  - name: a sum that fails late works earlier
    input: {nums: [3, 6, 9, 14, 3, 5, 10]}
    expected: true
    graded: true
  - name: the greatest total
    generate:
      nums: {length: 200, min: 100, max: 100}
    graded: true
  - name: many sums and none is half
    make: odd half
    size: 200
    graded: true
  - name: one small number spoils it
    make: all but one equal
    size: 200
    graded: true
  - name: many equal and a few small
    make: few small
    size: 150
    graded: true
  - name: all but one share a factor
    make: nearly a factor
    size: 150
    graded: true
  - name: the longest list
    generate:
      nums: {length: 200, min: 1, max: 40}
    graded: true
