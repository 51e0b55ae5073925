cases:
  - name: one number
    input: {nums: [6]}
    expected: 1
  - name: all equal
    input: {nums: [4, 4, 4]}
    expected: 1
  - name: several of one length
    input: {nums: [5, 8, 1, 2, 9, 3]}
    expected: 3
  - name: past a large number
    input: {nums: [2, 9, 3, -1, 6, 4, 7]}
    expected: 4
  - name: falling
    input: {nums: [9, 5, 0, -3]}
    expected: 1
    graded: true
  - name: the ends of the range
    input: {nums: [-10000, 10000, -10000, 0, 10000]}
    expected: 3
    graded: true
  - name: all negative
    input: {nums: [-9, -7, -8, -4]}
    expected: 3
    graded: true
  - name: it ends early
    input: {nums: [3, 4, 5, 6, 1]}
    expected: 4
    graded: true
  - name: a repeat in the middle
    input: {nums: [1, 3, 5, 3, 3, 4, 5]}
    expected: 4
    graded: true
  - name: a late start overtakes
    input: {nums: [20, 30, 40, 1, 2, 3, 4]}
    expected: 4
    graded: true
  # A memo on both the index and the last number taken would not fit the limits on a longer list.
  - name: a long rise
    generate:
      nums: {length: 1000, min: -10000, max: 10000, distinct: true, sorted: true}
    graded: true
  - name: a long list in no order
    generate:
      nums: {length: 1000, min: -10000, max: 10000}
    graded: true
