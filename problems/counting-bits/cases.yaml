cases:
  - name: zero
    input: {n: 0}
    expected: [0]
  - name: one
    input: {n: 1}
    expected: [0, 1]
  - name: up to three
    input: {n: 3}
    expected: [0, 1, 1, 2]
  - name: up to a power of two
    input: {n: 8}
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1]
  - name: just short of a power of two
    input: {n: 15}
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]
    graded: true
  - name: the greatest
    generate:
      n: {min: 100000, max: 100000}
    graded: true
