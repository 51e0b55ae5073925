cases:
  - name: three components
    input: {n: 6, edges: [[0,4],[4,2],[5,1]]}
    expected: 3
  - name: a triangle and a lone node
    input: {n: 4, edges: [[3,0],[0,1],[1,3]]}
    expected: 2
  - name: one edge
    input: {n: 2, edges: [[1,0]]}
    expected: 1
  - name: both edges point inwards
    input: {n: 3, edges: [[0,2],[1,2]]}
    expected: 1
    graded: true
  - name: the first node is alone
    input: {n: 3, edges: [[1,2]]}
    expected: 2
    graded: true
  - name: two pairs are joined late
    input: {n: 4, edges: [[0,1],[2,3],[1,3]]}
    expected: 1
    graded: true
  - name: two triangles
    input: {n: 6, edges: [[0,2],[2,4],[4,0],[1,3],[3,5],[5,1]]}
    expected: 2
    graded: true
  - name: nearly all are alone
    input: {n: 2000, edges: [[1999,0]]}
    expected: 1999
    graded: true
  - name: the longest path
    generate:
      n: {min: 2000, max: 2000}
      edges: {length: 1999, min: 0, max: 1999, edges: chain}
    graded: true
  - name: the most edges
    generate:
      n: {min: 2000, max: 2000}
      edges: {length: 5000, min: 0, max: 1999, edges: acyclic}
    graded: true
