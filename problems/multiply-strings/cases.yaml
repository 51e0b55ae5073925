cases:
  - {name: with carries, input: {num1: "47", num2: "86"}, expected: "4042"}
  - {name: one digit fewer, input: {num1: "205", num2: "4"}, expected: "820"}
  - {name: zero first, input: {num1: "0", num2: "731"}, expected: "0"}
  - {name: single digits, input: {num1: "1", num2: "1"}, expected: "1"}
  - {name: zero second, input: {num1: "58", num2: "0"}, expected: "0", graded: true}
  - {name: both zero, input: {num1: "0", num2: "0"}, expected: "0", graded: true}
  - {name: zeros at the end, input: {num1: "125", num2: "800"}, expected: "100000", graded: true}
  - {name: zeros inside, input: {num1: "1001", num2: "10001"}, expected: "10011001", graded: true}
  - name: just past a long
    input: {num1: "2147483648", num2: "4294967296"}
    expected: "9223372036854775808"
    graded: true
  - name: twenty nines each
    input: {num1: "99999999999999999999", num2: "99999999999999999999"}
    expected: "9999999999999999999800000000000000000001"
    graded: true
  - name: short by long
    generate:
      num1: {length: 1, alphabet: "7"}
      num2: {length: 200, alphabet: 1-9}
    graded: true
  - name: the most digits
    generate:
      num1: {length: 200, alphabet: 1-9}
      num2: {length: 200, alphabet: 1-9}
    graded: true
  - name: the most nines
    generate:
      num1: {length: 200, alphabet: "9"}
      num2: {length: 200, alphabet: "9"}
    graded: true
