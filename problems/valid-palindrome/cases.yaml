cases:
  - name: mixed case and marks
    input: {s: "Top spot!"}
    expected: true
  - name: a digit counts
    input: {s: "Level 2"}
    expected: false
  - name: only marks
    input: {s: "(?!)"}
    expected: true
  - name: one character
    input: {s: "k"}
    expected: true
  - name: two letters
    input: {s: "ox"}
    expected: false
    graded: true
  - name: codes 32 apart
    input: {s: "1Q"}
    expected: false
    graded: true
  - name: an underscore
    input: {s: "no_on_"}
    expected: true
    graded: true
  - name: marks next to the ranges
    input: {s: "/:@[x`{"}
    expected: true
    graded: true
  - name: the ends of the ranges
    input: {s: "0a9Z-z9A0"}
    expected: true
    graded: true
  - name: 0 counts
    input: {s: "0m"}
    expected: false
    graded: true
  - name: 9 counts
    input: {s: "m9"}
    expected: false
    graded: true
  - name: z counts
    input: {s: "zm"}
    expected: false
    graded: true
  - name: Z counts
    input: {s: "mZ"}
    expected: false
    graded: true
  - name: only the middle differs
    input: {s: "ab, c.d ba"}
    expected: false
    graded: true
  - name: marks at one end
    input: {s: "....   7e7"}
    expected: true
    graded: true
  - name: quotes and a backslash
    input: {s: "\"w\\'W~"}
    expected: true
    graded: true
  - {name: a late mismatch, make: late mismatch, size: 2000, graded: true}
  - {name: the longest, make: palindrome, size: 200000, graded: true}
