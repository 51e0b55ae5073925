cases:
  - name: all can be taken
    input: {numCourses: 4, prerequisites: [[2,0],[3,2],[3,1]]}
    expected: true
  - name: three wait for each other
    input: {numCourses: 4, prerequisites: [[1,2],[2,3],[3,1]]}
    expected: false
  - name: one waits for itself
    input: {numCourses: 2, prerequisites: [[1,1]]}
    expected: false
  - name: no pairs
    input: {numCourses: 1, prerequisites: []}
    expected: true
  - name: the only course waits for itself
    input: {numCourses: 1, prerequisites: [[0,0]]}
    expected: false
    graded: true
  - name: a triangle that is no cycle
    input: {numCourses: 3, prerequisites: [[0,1],[0,2],[1,2]]}
    expected: true
    graded: true
  - name: a diamond
    input: {numCourses: 4, prerequisites: [[0,1],[0,2],[1,3],[2,3]]}
    expected: true
    graded: true
  - name: the second need is the cycle
    input: {numCourses: 4, prerequisites: [[0,1],[0,2],[2,3],[3,0]]}
    expected: false
    graded: true
  - name: a cycle apart from the rest
    input: {numCourses: 5, prerequisites: [[1,0],[2,1],[3,4],[4,3]]}
    expected: false
    graded: true
  - name: the highest numbers
    input: {numCourses: 2000, prerequisites: [[1999,1998],[1998,1999]]}
    expected: false
    graded: true
  - name: the longest chain
    generate:
      numCourses: {min: 2000, max: 2000}
      prerequisites: {length: 1999, min: 0, max: 1999, edges: chain}
    graded: true
  - {name: the longest cycle, make: ring, size: 2000, graded: true}
  - name: very many routes
    generate:
      numCourses: {min: 200, max: 200}
      prerequisites: {length: 5000, min: 0, max: 199, edges: acyclic}
    graded: true
