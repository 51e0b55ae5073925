cases:
  - input: {n: 4}
  - input: {n: 5}
  - input: {n: 6}
  - input: {n: 7}
  - input: {n: 8}
  - input: {n: 9}
  - input: {n: 10}
  - input: {n: 11}
  - input: {n: 12}
