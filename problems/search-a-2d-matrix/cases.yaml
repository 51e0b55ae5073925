cases:
  - name: within a row
    input: {matrix: [[-4, 0, 2], [6, 6, 9], [14, 18, 25], [27, 31, 40]], target: 18}
    expected: true
  - name: between two rows
    input: {matrix: [[-4, 0, 2], [6, 6, 9], [14, 18, 25], [27, 31, 40]], target: 11}
    expected: false
  - name: one cell
    input: {matrix: [[5]], target: 5}
    expected: true
  - name: one row
    input: {matrix: [[1, 4, 4, 8]], target: 8}
    expected: true
  - name: one column
    input: {matrix: [[2], [5], [9]], target: 9}
    expected: true
  - name: one cell, not the target
    input: {matrix: [[5]], target: 4}
    expected: false
    graded: true
  - name: the start of a row
    input: {matrix: [[-4, 0, 2], [6, 6, 9], [14, 18, 25], [27, 31, 40]], target: 14}
    expected: true
    graded: true
  - name: the end of a row
    input: {matrix: [[-4, 0, 2], [6, 6, 9], [14, 18, 25], [27, 31, 40]], target: 9}
    expected: true
    graded: true
  - name: a gap in a row
    input: {matrix: [[-4, 0, 2], [6, 6, 9], [14, 18, 25], [27, 31, 40]], target: 19}
    expected: false
    graded: true
  - name: below every cell
    input: {matrix: [[-4, 0, 2], [6, 6, 9], [14, 18, 25], [27, 31, 40]], target: -5}
    expected: false
    graded: true
  - name: above every cell
    input: {matrix: [[-4, 0, 2], [6, 6, 9], [14, 18, 25], [27, 31, 40]], target: 41}
    expected: false
    graded: true
  - name: the lowest value
    input: {matrix: [[-10000, -10000, 0], [1, 10000, 10000]], target: -10000}
    expected: true
    graded: true
  - name: the highest value
    input: {matrix: [[-10000, 0], [1, 10000]], target: 10000}
    expected: true
    graded: true
  - {name: the last row of the largest, make: bottom left, size: 100, graded: true}
