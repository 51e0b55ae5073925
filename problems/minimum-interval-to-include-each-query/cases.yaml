cases:
  - name: several hold it
    input: {intervals: [[2, 9], [5, 7], [7, 12]], queries: [7, 3, 10]}
    expected: [3,8,6]
  - name: a gap and a repeat
    input: {intervals: [[6, 6], [10, 14]], queries: [14, 8, 6, 14]}
    expected: [5,-1,1,5]
  - name: on and beside the ends
    input: {intervals: [[3, 5]], queries: [2, 3, 5, 6]}
    expected: [-1,3,3,-1]
  - name: over between two queries
    input: {intervals: [[3, 4], [5, 5], [1, 20]], queries: [2, 9]}
    expected: [20,20]
    graded: true
  - name: a larger one ends first
    input: {intervals: [[1, 6], [5, 8], [4, 30]], queries: [9, 5, 7]}
    expected: [27,4,4]
    graded: true
  - name: equal sizes
    input: {intervals: [[4, 6], [2, 4], [3, 5]], queries: [4, 6, 7]}
    expected: [3,3,-1]
    graded: true
  - name: the ends of the range
    input: {intervals: [[1, 10000000], [10000000, 10000000]], queries: [10000000, 1, 9999999]}
    expected: [1,10000000,10000000]
    graded: true
  - {name: short with gaps, make: short, size: 3000, graded: true}
  - {name: long and piled up, make: long, size: 50000, graded: true}
