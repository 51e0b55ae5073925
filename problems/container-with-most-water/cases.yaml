cases:
  - name: neither tallest nor widest
    input: {height: [2, 5, 1, 6, 4, 1]}
    expected: 12
  - name: two walls
    input: {height: [3, 9]}
    expected: 3
  - name: nothing is held
    input: {height: [0, 7, 0]}
    expected: 0
  - name: all equal
    input: {height: [4, 4, 4, 4]}
    expected: 12
  - name: tall neighbours
    input: {height: [1, 2, 30, 29, 2, 1]}
    expected: 29
    graded: true
  - name: the ends win
    input: {height: [5, 9, 9, 0, 5]}
    expected: 20
    graded: true
  - name: rising
    input: {height: [1, 2, 3, 4, 5, 6]}
    expected: 9
    graded: true
  - name: falling
    input: {height: [10, 8, 6, 4, 2]}
    expected: 12
    graded: true
  - name: equal ends, better within
    input: {height: [3, 8, 0, 8, 3]}
    expected: 16
    graded: true
  - name: the greatest height
    input: {height: [10000, 0, 0, 10000]}
    expected: 30000
    graded: true
  - name: a long slope
    generate:
      height: {length: 40000, min: 0, max: 10000, sorted: true}
    graded: true
  - name: many in no order
    generate:
      height: {length: 3000, min: 0, max: 10000}
    graded: true
  - {name: a hill on a wide plain, make: hill, size: 60000, graded: true}
