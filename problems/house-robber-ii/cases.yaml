cases:
  - name: one house
    input: {nums: [7]}
    expected: 7
  - name: two houses
    input: {nums: [3, 8]}
    expected: 8
  - name: three neighbours
    input: {nums: [5, 1, 6]}
    expected: 6
  - name: the ends are neighbours
    input: {nums: [8, 2, 3, 1, 9]}
    expected: 12
  - name: one empty house
    input: {nums: [0]}
    expected: 0
    graded: true
  - name: the first of two
    input: {nums: [1000, 999]}
    expected: 1000
    graded: true
  - name: the first house and a long gap
    input: {nums: [4, 1, 2, 7, 3]}
    expected: 11
    graded: true
  - name: neither end
    input: {nums: [1, 9, 1, 9, 1]}
    expected: 18
    graded: true
  - name: the poorer end
    input: {nums: [5, 9, 1, 1, 4]}
    expected: 13
    graded: true
  - name: all empty
    generate:
      nums: {length: 100, min: 0, max: 0}
    graded: true
  - name: an odd ring of full houses
    generate:
      nums: {length: 99, min: 1000, max: 1000}
    graded: true
  - name: the largest ring
    generate:
      nums: {length: 100, min: 0, max: 1000}
    graded: true
