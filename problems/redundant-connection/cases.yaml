cases:
  - name: the last edge is needed
    input: {edges: [[2,4],[1,4],[1,2],[3,4]]}
    expected: [1,2]
  - name: a cycle of four
    input: {edges: [[3,5],[1,2],[2,5],[1,4],[1,3]]}
    expected: [1,3]
  - name: the fewest nodes
    input: {edges: [[2,3],[1,3],[1,2]]}
    expected: [1,2]
  - name: two pairs meet first
    input: {edges: [[1,2],[3,4],[2,3],[1,4]]}
    expected: [1,4]
    graded: true
  - name: node 1 is off the cycle
    input: {edges: [[1,2],[4,5],[2,3],[3,5],[3,4]]}
    expected: [3,4]
    graded: true
  - name: the cycle comes first
    input: {edges: [[5,6],[4,6],[4,5],[3,4],[2,3],[1,2]]}
    expected: [4,5]
    graded: true
  - name: across a star
    input: {edges: [[1,5],[2,5],[3,5],[4,5],[2,3]]}
    expected: [2,3]
    graded: true
  - name: large groups merge
    input: {edges: [[1,2],[3,4],[5,6],[7,8],[2,4],[6,8],[4,8],[1,5],[7,9]]}
    expected: [1,5]
    graded: true
  - {name: the longest cycle, make: ring, size: 1000, graded: true}
  - {name: a long tail, make: tail, size: 1000, graded: true}
