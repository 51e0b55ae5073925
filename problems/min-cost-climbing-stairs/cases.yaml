cases:
  - name: start on the second step
    input: {cost: [7, 3]}
    expected: 3
  - name: start on the first step
    input: {cost: [2, 8]}
    expected: 2
  - name: over the dear step
    input: {cost: [4, 9, 3]}
    expected: 7
  - name: over both ends
    input: {cost: [6, 2, 8, 1, 5]}
    expected: 3
  - name: the cheaper next step misleads
    input: {cost: [3, 4, 5, 5]}
    expected: 8
    graded: true
  - name: a short move in the middle
    input: {cost: [1, 50, 2, 3, 50, 4]}
    expected: 10
    graded: true
  - name: the ends of the range
    input: {cost: [999, 0, 999, 999, 0]}
    expected: 999
    graded: true
  - name: all free
    generate:
      cost: {length: 1000, min: 0, max: 0}
    graded: true
  - name: all dear
    generate:
      cost: {length: 1000, min: 999, max: 999}
    graded: true
  - name: the longest staircase
    generate:
      cost: {length: 1000, min: 0, max: 999}
    graded: true
