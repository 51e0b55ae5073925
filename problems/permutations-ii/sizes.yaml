# Only one number repeats, which is nearly the worst case.
cases:
  - input: {nums: [1, 1, 2]}
    name: n=3
  - input: {nums: [1, 1, 2, 3]}
    name: n=4
  - input: {nums: [1, 1, 2, 3, 4]}
    name: n=5
  - input: {nums: [1, 1, 2, 3, 4, 5]}
    name: n=6
  - input: {nums: [1, 1, 2, 3, 4, 5, 6]}
    name: n=7
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7]}
    name: n=8
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8]}
    name: n=9
