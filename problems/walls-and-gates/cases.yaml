cases:
  - name: two gates
    input: {rooms: [[2147483647,2147483647,2147483647],[0,-1,2147483647],[2147483647,-1,0]]}
    expected: [[1,2,2],[0,-1,1],[1,-1,0]]
  - name: walled off
    input: {rooms: [[0,2147483647,-1,2147483647]]}
    expected: [[0,1,-1,2147483647]]
  - name: no gate
    input: {rooms: [[2147483647,2147483647]]}
    expected: [[2147483647,2147483647]]
  - name: only a gate
    input: {rooms: [[0]]}
    expected: [[0]]
  - name: only a wall
    input: {rooms: [[-1]]}
    expected: [[-1]]
    graded: true
  - name: gates side by side
    input: {rooms: [[0],[0],[2147483647]]}
    expected: [[0],[0],[1]]
    graded: true
  - name: the later gate is nearer
    input: {rooms: [[0,2147483647,2147483647,2147483647,2147483647,0]]}
    expected: [[0,1,2,2,1,0]]
    graded: true
  - name: a corner is no way through
    input: {rooms: [[0,-1],[-1,2147483647]]}
    expected: [[0,-1],[-1,2147483647]]
    graded: true
  - name: round a wall
    input: {rooms: [[2147483647,-1,0],[2147483647,-1,2147483647],[2147483647,2147483647,2147483647]]}
    expected: [[6,-1,0],[5,-1,1],[4,3,2]]
    graded: true
  - {name: one long corridor, make: corridor, size: 61, graded: true}
  - {name: very many gates, make: many gates, size: 150, graded: true}
  - {name: one gate on an open floor, make: one gate, size: 250, graded: true}
