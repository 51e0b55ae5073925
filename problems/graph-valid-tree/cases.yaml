cases:
  - name: a path
    input: {n: 4, edges: [[2,0],[2,3],[1,3]]}
    expected: true
  - name: a cycle and a lone node
    input: {n: 4, edges: [[0,1],[1,3],[3,0]]}
    expected: false
  - name: too few edges
    input: {n: 3, edges: [[2,0]]}
    expected: false
  - name: one node
    input: {n: 1, edges: []}
    expected: true
  - name: two nodes and no edge
    input: {n: 2, edges: []}
    expected: false
    graded: true
  - name: an edge towards node 0
    input: {n: 2, edges: [[1,0]]}
    expected: true
    graded: true
  - name: connected with a cycle
    input: {n: 3, edges: [[0,1],[1,2],[2,0]]}
    expected: false
    graded: true
  - name: a star
    input: {n: 4, edges: [[0,3],[1,3],[2,3]]}
    expected: true
    graded: true
  - name: two trees
    input: {n: 4, edges: [[0,1],[2,3]]}
    expected: false
    graded: true
  - name: the cycle is out of reach
    input: {n: 5, edges: [[0,1],[2,3],[3,4],[4,2]]}
    expected: false
    graded: true
  - name: the longest path
    generate:
      n: {min: 2000, max: 2000}
      edges: {length: 1999, min: 0, max: 1999, edges: chain}
    graded: true
  - {name: a long ring misses one node, make: ring, size: 2000, graded: true}
  - name: the most edges
    generate:
      n: {min: 2000, max: 2000}
      edges: {length: 5000, min: 0, max: 1999, edges: acyclic}
    graded: true
