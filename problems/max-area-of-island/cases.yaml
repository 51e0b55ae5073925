cases:
  - name: three islands
    input: {grid: [[1,0,1,1],[1,0,0,1],[0,1,0,1]]}
    expected: 4
  - name: only corners touch
    input: {grid: [[0,1],[1,0]]}
    expected: 1
  - name: no land
    input: {grid: [[0,0],[0,0]]}
    expected: 0
  - name: one cell
    input: {grid: [[1]]}
    expected: 1
  - name: a block
    input: {grid: [[1,1],[1,1]]}
    expected: 4
    graded: true
  - name: the largest comes first
    input: {grid: [[1,1,1,0,1,1]]}
    expected: 3
    graded: true
  - name: the largest comes last
    input: {grid: [[1],[0],[1],[1]]}
    expected: 2
    graded: true
  - name: a cross
    input: {grid: [[0,1,0],[1,1,1],[0,1,0]]}
    expected: 5
    graded: true
  - name: a lake is no land
    input: {grid: [[1,1,1],[1,0,1],[1,1,1]]}
    expected: 8
    graded: true
  - name: a hook
    input: {grid: [[0,0,0,1],[1,0,0,1],[1,1,1,1]]}
    expected: 7
    graded: true
  - name: scattered land
    generate:
      grid: {length: 50, inner_length: 50, min: 0, max: 1}
    graded: true
  - name: all land
    generate:
      grid: {length: 50, inner_length: 50, min: 1, max: 1}
    graded: true
