cases:
  - {name: a result on the left, input: {tokens: ["8", "3", "-", "4", "*"]}, expected: 20}
  - {name: a result on the right, input: {tokens: ["5", "20", "6", "/", "-"]}, expected: 2}
  - {name: towards zero, input: {tokens: ["-7", "2", "/"]}, expected: -3}
  - {name: one number, input: {tokens: ["-200"]}, expected: -200}
  - {name: a small negative quotient, input: {tokens: ["1", "-200", "/"]}, expected: 0, graded: true}
  - {name: two negatives, input: {tokens: ["-9", "-2", "/"]}, expected: 4, graded: true}
  - {name: an exact negative quotient, input: {tokens: ["200", "-8", "/"]}, expected: -25, graded: true}
  - {name: zero times a negative, input: {tokens: ["0", "-5", "*"]}, expected: 0, graded: true}
  - {name: rounded at each step, input: {tokens: ["7", "2", "/", "2", "*"]}, expected: 6, graded: true}
  - name: a result on each side
    input: {tokens: ["1", "2", "+", "10", "-4", "-", "-"]}
    expected: -11
    graded: true
  - name: the least value
    input: {tokens: ["-128", "128", "*", "128", "*", "128", "*", "8", "*"]}
    expected: -2147483648
    graded: true
  - name: the greatest value divided
    input: {tokens: ["-1", "-128", "128", "*", "128", "*", "128", "*", "8", "*", "-", "7", "/"]}
    expected: 306783378
    graded: true
  - {name: all the numbers first, make: numbers first, size: 9999, graded: true}
  - {name: one long chain, make: chain, size: 9999, graded: true}
