cases:
  - name: two rows
    input: {m: 2, n: 4}
    expected: 4
  - name: four by five
    input: {m: 4, n: 5}
    expected: 35
  - name: one cell
    input: {m: 1, n: 1}
    expected: 1
  - name: one row
    input: {m: 1, n: 6}
    expected: 1
  - name: one column
    input: {m: 6, n: 1}
    expected: 1
  - name: a square
    input: {m: 3, n: 3}
    expected: 6
    graded: true
  - name: the longest row
    input: {m: 1, n: 100}
    expected: 1
    graded: true
  - name: the longest column
    input: {m: 100, n: 1}
    expected: 1
    graded: true
  - name: two long rows
    input: {m: 2, n: 100}
    expected: 100
    graded: true
  - name: nearly square
    input: {m: 17, n: 18}
    expected: 1166803110
    graded: true
  - name: tall
    input: {m: 100, n: 7}
    expected: 1609344100
    graded: true
  - name: wide
    input: {m: 7, n: 100}
    expected: 1609344100
    graded: true
  - name: near the greatest answer
    input: {m: 20, n: 16}
    expected: 1855967520
    graded: true
