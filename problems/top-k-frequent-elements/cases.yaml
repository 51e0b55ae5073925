cases:
  - name: two of four
    input: {nums: [8, 5, 8, -2, 5, 8, 30], k: 2}
    expected: [8,5]
  - name: not the first or the largest
    input: {nums: [9, 4, 4], k: 1}
    expected: [4]
  - name: every value
    input: {nums: [6, 0, -6], k: 3}
    expected: [6,0,-6]
  - name: one element
    input: {nums: [-7], k: 1}
    expected: [-7]
  - name: all equal
    input: {nums: [3, 3, 3, 3], k: 1}
    expected: [3]
    graded: true
  - name: a tie within the answer
    input: {nums: [2, 7, 5, 7, 5], k: 2}
    expected: [7,5]
    graded: true
  - name: a late winner
    input: {nums: [1, 1, 6, 6, 0, 0, 0], k: 1}
    expected: [0]
    graded: true
  - name: the ends of the range
    input: {nums: [10000, -10000, 9999, -10000, 0, 10000], k: 2}
    expected: [10000,-10000]
    graded: true
  - name: the least value just wins
    input: {nums: [10000, -10000, -10000, 10000, -10000], k: 1}
    expected: [-10000]
    graded: true
  - name: the greatest value just wins
    input: {nums: [-10000, 10000, 10000], k: 1}
    expected: [10000]
    graded: true
  - name: a count of two digits
    input: {nums: [4, 4, 4, 4, 4, 4, 4, 4, 4, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], k: 1}
    expected: [2]
    graded: true
  - name: a very high count
    generate:
      nums: {length: 32768, min: -1, max: -1}
      k: {min: 1, max: 1}
    graded: true
  - {name: very many different values, make: close counts, size: 58000, graded: true}
