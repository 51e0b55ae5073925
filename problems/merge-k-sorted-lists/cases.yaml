cases:
  - input: {lists: [[2, 9], [3, 4, 9], [1]]}
    expected: [1,2,3,4,9,9]
  - input: {lists: [[], [-5, 0]]}
    expected: [-5,0]
  - input: {lists: []}
    expected: []
  - input: {lists: [[]]}
    expected: []
  - input: {lists: [[4, 6]]}
    expected: [4,6]
    graded: true
  - name: equal heads
    input: {lists: [[7, 7], [7], [7, 8]]}
    expected: [7,7,7,7,8]
    graded: true
  - name: empty ones between
    input: {lists: [[], [10000], [], [], [-10000, 0, 10000], []]}
    expected: [-10000,0,10000,10000]
    graded: true
  - name: many short lists
    generate:
      lists: {length: 1000, inner_length: 5, min: -10000, max: 10000, sorted: true}
    graded: true
  - name: the longest lists
    generate:
      lists: {length: 20, inner_length: 500, min: -10000, max: 10000, sorted: true}
    graded: true
