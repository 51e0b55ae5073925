cases:
  - name: one digit
    input: {s: "8"}
    expected: 1
  - name: only a zero
    input: {s: "0"}
    expected: 0
  - name: a stray zero
    input: {s: "305"}
    expected: 0
  - name: three splits
    input: {s: "1239"}
    expected: 3
  - name: a zero takes its neighbour
    input: {s: "2104"}
    expected: 1
  - name: a leading zero
    input: {s: "019"}
    expected: 0
    graded: true
  - name: the least pair
    input: {s: "10"}
    expected: 1
    graded: true
  - name: the greatest pair
    input: {s: "26"}
    expected: 2
    graded: true
  - name: just too large
    input: {s: "27"}
    expected: 1
    graded: true
  - name: a one before a nine
    input: {s: "19"}
    expected: 2
    graded: true
  - name: two zeros
    input: {s: "2001"}
    expected: 0
    graded: true
  - name: no pair begins with zero
    input: {s: "1091"}
    expected: 1
    graded: true
  - name: parts that multiply
    input: {s: "1112051226"}
    expected: 15
    graded: true
  - name: the most ones that fit
    input: {s: "111111111111111111111111111111111111111111111"}
    expected: 1836311903
    graded: true
  - name: many splits that all fail
    input: {s: "222222222222222222222222222222222222222222230"}
    expected: 0
    graded: true
  - name: the longest with one split
    input: {s: "1020102010201020102010201020102010201020102010201020102010201020102010201020102010201020102010201020"}
    expected: 1
    graded: true
  - name: the longest with many splits
    input: {s: "1271271271271271271271271271271271271271271271271271271271271271271271271271271271271271273456789345"}
    expected: 1073741824
    graded: true
