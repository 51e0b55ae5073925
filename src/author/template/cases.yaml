# Smallest first. Leave `expected` out, and `kata fill` writes it in.
cases:
  - input: {nums: [7]}
    expected: 7
  - input: {nums: [2, 9, 4]}
    expected: 9
  - input: {nums: [-8, -3, -100]}
    expected: -3
    graded: true
