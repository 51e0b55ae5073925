cases:
  - name: three triplets
    input: {nums: [5, -7, 2, -3, -2, 9]}
    expected: [[-7,-2,9],[-7,2,5],[-3,-2,5]]
  - name: one triplet in many ways
    input: {nums: [3, -6, 3, 3, -6]}
    expected: [[-6,3,3]]
  - name: no value twice
    input: {nums: [4, -2, 7]}
    expected: []
  - name: five zeros
    input: {nums: [0, 0, 0, 0, 0]}
    expected: [[0,0,0]]
  - name: only two zeros
    input: {nums: [0, 6, 0]}
    expected: []
    graded: true
  - name: the least value twice
    input: {nums: [-4, 8, -4]}
    expected: [[-4,-4,8]]
    graded: true
  - name: all negative
    input: {nums: [-1, -5, -2, -3]}
    expected: []
    graded: true
  - name: repeats at both pointers
    input: {nums: [-5, 1, 1, 4, 4, 2, 3, 2, 3]}
    expected: [[-5,1,4],[-5,2,3]]
    graded: true
  - name: zeros among others
    input: {nums: [0, 7, 0, -7, 0]}
    expected: [[-7,0,7],[0,0,0]]
    graded: true
  - name: the ends of the range
    input: {nums: [100000, -100000, 50000, 0, -50000, 50000, -50000]}
    expected: [[-100000,0,100000],[-100000,50000,50000],[-50000,-50000,100000],[-50000,0,50000]]
    graded: true
  - name: very many triplets
    generate:
      nums: {length: 450, min: -225, max: 225, distinct: true}
    graded: true
  - name: only zeros
    generate:
      nums: {length: 1000, min: 0, max: 0}
    graded: true
  - name: many different values
    generate:
      nums: {length: 2000, min: -100000, max: 100000, distinct: true}
    graded: true
