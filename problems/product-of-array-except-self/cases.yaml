cases:
  - name: no zero
    input: {nums: [3, 5, 2, 7]}
    expected: [70,42,105,30]
  - name: one zero
    input: {nums: [4, 0, -6]}
    expected: [0,-24,0]
  - name: two zeros
    input: {nums: [0, 9, 0]}
    expected: [0,0,0]
  - name: only two
    input: {nums: [-8, 11]}
    expected: [11,-8]
  - name: a zero first
    input: {nums: [0, 2, 5]}
    expected: [10,0,0]
    graded: true
  - name: a zero last
    input: {nums: [-3, -7, 0]}
    expected: [0,0,21]
    graded: true
  - name: three zeros
    input: {nums: [0, 0, 6, 0]}
    expected: [0,0,0,0]
    graded: true
  - name: equal negative values
    input: {nums: [-2, -2, -2, -2]}
    expected: [-8,-8,-8,-8]
    graded: true
  - name: the ends of the range
    input: {nums: [30, -30, 30, 30, -30, 30, 1]}
    expected: [24300000,-24300000,24300000,24300000,-24300000,24300000,729000000]
    graded: true
  - name: the least 32-bit product
    input: {nums: [-16, 16, 16, 16, 16, 16, 16, 8, 1]}
    expected: [134217728,-134217728,-134217728,-134217728,-134217728,-134217728,-134217728,-268435456,-2147483648]
    graded: true
  - name: the whole product does not fit
    input: {nums: [30, 29, 28, 27, 26, 25, 24]}
    expected: [342014400,353808000,366444000,380016000,394632000,410417280,427518000]
    graded: true
  - {name: a long list of mostly ones, make: mostly ones, size: 60000, graded: true}
