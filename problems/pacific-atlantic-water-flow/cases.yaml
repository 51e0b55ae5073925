cases:
  - name: a ridge
    input: {heights: [[1,2,6],[3,7,4],[8,5,2]]}
    expected: [[0,2],[1,1],[2,0]]
  - name: level ground
    input: {heights: [[4,4],[4,9]]}
    expected: [[0,0],[0,1],[1,0],[1,1]]
  - name: one cell
    input: {heights: [[8]]}
    expected: [[0,0]]
  - name: one row
    input: {heights: [[5,0,7]]}
    expected: [[0,0],[0,1],[0,2]]
  - name: one column
    input: {heights: [[0],[6],[0]]}
    expected: [[0,0],[1,0],[2,0]]
    graded: true
  - name: the lowest and the highest
    input: {heights: [[0,100000],[100000,0]]}
    expected: [[0,1],[1,0]]
    graded: true
  - name: wider than tall
    input: {heights: [[1,2,3],[2,3,4]]}
    expected: [[0,2],[1,0],[1,1],[1,2]]
    graded: true
  - name: a pit
    input: {heights: [[5,5,5],[5,1,5],[5,5,5]]}
    expected: [[0,0],[0,1],[0,2],[1,0],[1,2],[2,0],[2,1],[2,2]]
    graded: true
  - name: a river that turns north
    input: {heights: [[9,9,9,9],[5,9,2,1],[4,3,3,9],[9,9,9,9]]}
    expected: [[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[2,0],[2,3],[3,0],[3,1],[3,2],[3,3]]
    graded: true
  - name: all at sea level
    generate:
      heights: {length: 30, inner_length: 40, min: 0, max: 0}
    graded: true
  - name: the longest rows
    generate:
      heights: {length: 5, inner_length: 200, min: 0, max: 2}
    graded: true
  - name: the longest columns
    generate:
      heights: {length: 200, inner_length: 5, min: 0, max: 2}
    graded: true
  - {name: one long slope, make: slope, size: 80, graded: true}
  - {name: a wide basin, make: basin, size: 200, graded: true}
