cases:
  - name: a chain
    input: {numCourses: 3, prerequisites: [[0, 2], [1, 0]]}
    expected: [2,0,1]
  - name: one course is free
    input: {numCourses: 3, prerequisites: [[1, 2]]}
    expected: [0,2,1]
  - name: each needs the other
    input: {numCourses: 3, prerequisites: [[1, 2], [2, 1]]}
    expected: []
  - name: one course
    input: {numCourses: 1, prerequisites: []}
    expected: [0]
  - name: a diamond
    input: {numCourses: 4, prerequisites: [[0, 1], [0, 2], [1, 3], [2, 3]]}
    expected: [3,1,2,0]
    graded: true
  - name: a short cut
    input: {numCourses: 4, prerequisites: [[3, 0], [1, 0], [2, 1], [3, 2]]}
    expected: [0,1,2,3]
    graded: true
  - name: a cycle behind a start
    input: {numCourses: 5, prerequisites: [[1, 0], [2, 1], [3, 2], [1, 3], [4, 3]]}
    expected: []
    graded: true
  - name: the longest chain
    generate:
      numCourses: {min: 2000, max: 2000}
      prerequisites: {length: 1999, min: 0, max: 1999, edges: chain}
    graded: true
  - name: very many paths
    generate:
      numCourses: {min: 300, max: 300}
      prerequisites: {length: 8000, min: 0, max: 299, edges: acyclic}
    graded: true
