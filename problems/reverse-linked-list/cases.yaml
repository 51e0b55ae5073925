cases:
  - input: {head: [4, 8, 15]}
    expected: [15,8,4]
  - input: {head: [7]}
    expected: [7]
  - input: {head: []}
    expected: []
  - input: {head: [0, -3]}
    expected: [-3,0]
  - input: {head: [2, 2, 9, 2]}
    expected: [2,9,2,2]
    graded: true
  - name: both limits
    input: {head: [5000, 0, -5000, 0, 1, 5000]}
    expected: [5000,1,0,-5000,0,5000]
    graded: true
  - name: the longest
    generate:
      head: {length: 5000, min: -5000, max: 5000}
    graded: true
