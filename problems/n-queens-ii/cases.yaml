cases:
  - input: {n: 1}
    expected: 1
  - input: {n: 2}
    expected: 0
  - input: {n: 3}
    expected: 0
  - input: {n: 4}
    expected: 2
  - input: {n: 5}
    graded: true
    expected: 10
  - input: {n: 6}
    graded: true
    expected: 4
  - input: {n: 7}
    graded: true
    expected: 40
  - input: {n: 8}
    expected: 92
  - input: {n: 9}
    graded: true
    expected: 352
