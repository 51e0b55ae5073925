cases:
  - name: a triangle with a tail
    input: {adjList: [[2, 3], [1, 3], [1, 2, 4], [3]]}
    expected: [[2,3],[1,3],[1,2,4],[3]]
  - input: {adjList: [[]]}
    expected: [[]]
  - input: {adjList: []}
    expected: []
  - input: {adjList: [[2], [1]]}
    expected: [[2],[1]]
  - name: a star round the last
    input: {adjList: [[4], [4], [4], [3, 1, 2]]}
    expected: [[4],[4],[4],[1,2,3]]
    graded: true
  - name: two ways to one node
    input: {adjList: [[3, 5], [5, 3, 4], [1, 2], [2], [2, 1]]}
    expected: [[3,5],[3,4,5],[1,2],[2],[1,2]]
    graded: true
  - name: one long path
    generate:
      adjList: {length: 100, edges: chain}
    graded: true
  - name: the largest, dense
    generate:
      adjList: {length: 100, inner_length: 100}
    graded: true
