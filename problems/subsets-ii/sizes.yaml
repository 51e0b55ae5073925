# Only one number repeats, which is nearly the worst case.
cases:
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
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    name: n=10
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    name: n=11
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
    name: n=12
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    name: n=13
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}
    name: n=14
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}
    name: n=15
  - input: {nums: [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
    name: n=16
