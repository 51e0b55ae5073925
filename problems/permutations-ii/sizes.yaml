cases:
  - name: n=4
    input: {nums: [1, 2, 3, 4]}
  - name: n=5
    input: {nums: [1, 2, 3, 4, 1]}
  - name: n=6
    input: {nums: [1, 2, 3, 4, 1, 2]}
  - name: n=7
    input: {nums: [1, 2, 3, 4, 1, 2, 3]}
  - name: n=8
    input: {nums: [1, 2, 3, 4, 1, 2, 3, 4]}
  - name: n=9
    input: {nums: [1, 2, 3, 4, 1, 2, 3, 4, 1]}
  - name: n=10
    input: {nums: [1, 2, 3, 4, 1, 2, 3, 4, 1, 2]}
