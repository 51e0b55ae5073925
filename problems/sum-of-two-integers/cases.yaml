cases:
  - name: both zero
    input: {a: 0, b: 0}
    expected: 0
  - name: several carries
    input: {a: 13, b: 7}
    expected: 20
  - name: a negative sum
    input: {a: -9, b: 4}
    expected: -5
  - name: opposites
    input: {a: -6, b: 6}
    expected: 0
  - name: nothing to add to a negative
    input: {a: -8, b: 0}
    expected: -8
    graded: true
  - name: a negative added to nothing
    input: {a: 0, b: -1}
    expected: -1
    graded: true
  - name: the longest carry
    input: {a: -1, b: 1}
    expected: 0
    graded: true
  - name: a positive sum of mixed signs
    input: {a: 12, b: -5}
    expected: 7
    graded: true
  - name: both negative
    input: {a: -1, b: -1}
    expected: -2
    graded: true
  - name: a carry through nine bits
    input: {a: 511, b: 1}
    expected: 512
    graded: true
  - name: the greatest sum
    input: {a: 1000, b: 1000}
    expected: 2000
    graded: true
  - name: the least sum
    input: {a: -1000, b: -1000}
    expected: -2000
    graded: true
  - name: both ends
    input: {a: 1000, b: -1000}
    expected: 0
    graded: true
