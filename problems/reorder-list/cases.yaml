cases:
  - input: {head: [10, 20, 30, 40, 50]}
    expected: [10,50,20,40,30]
  - input: {head: [6, 7, 8, 9]}
    expected: [6,9,7,8]
  - input: {head: [3]}
    expected: [3]
  - input: {head: [2, 1]}
    expected: [2,1]
  - input: {head: [1, 2, 3]}
    expected: [1,3,2]
    graded: true
  - name: equal values at both ends
    input: {head: [1000, 1, 5, 4, 1, 1000]}
    expected: [1000,1000,1,1,5,4]
    graded: true
  - name: an odd length
    generate:
      head: {length: 1001, min: 1, max: 1000}
    graded: true
  - name: the longest
    generate:
      head: {length: 50000, min: 1, max: 1000}
    graded: true
