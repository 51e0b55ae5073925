cases:
  - name: zero
    input: {x: 0}
    expected: 0
  - name: a zero in the middle
    input: {x: 4071}
    expected: 1704
  - name: negative with zeros at the end
    input: {x: -8500}
    expected: -58
  - name: the reverse is too large
    input: {x: 1000000009}
    expected: 0
  - name: one negative digit
    input: {x: -1}
    expected: -1
    graded: true
  - name: ten
    input: {x: 10}
    expected: 1
    graded: true
  - name: nine digits always fit
    input: {x: 999999999}
    expected: 999999999
    graded: true
  - name: ten digits become one
    input: {x: -2000000000}
    expected: -2
    graded: true
  - name: the greatest reverse
    input: {x: 1463847412}
    expected: 2147483641
    graded: true
  - name: the least reverse
    input: {x: -1463847412}
    expected: -2147483641
    graded: true
  - name: just too large
    input: {x: 1563847412}
    expected: 0
    graded: true
  - name: just too small
    input: {x: -1563847412}
    expected: 0
    graded: true
  - name: fits only without a sign bit
    input: {x: 1000000003}
    expected: 0
    graded: true
  - name: wraps round to a positive number
    input: {x: 1000000005}
    expected: 0
    graded: true
  - name: a tenth digit of two
    input: {x: 2147447412}
    expected: 2147447412
    graded: true
  - name: the greatest int
    input: {x: 2147483647}
    expected: 0
    graded: true
  - name: the least int
    input: {x: -2147483648}
    expected: 0
    graded: true
