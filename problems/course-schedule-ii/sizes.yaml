# n is the number of courses. There are four pairs for each.
cases:
  - name: n=250
    size: 250
    generate:
      numCourses: {min: 250, max: 250}
      prerequisites: {length: 1000, min: 0, max: 249, edges: acyclic}
  - name: n=500
    size: 500
    generate:
      numCourses: {min: 500, max: 500}
      prerequisites: {length: 2000, min: 0, max: 499, edges: acyclic}
  - name: n=1000
    size: 1000
    generate:
      numCourses: {min: 1000, max: 1000}
      prerequisites: {length: 4000, min: 0, max: 999, edges: acyclic}
  - name: n=2000
    size: 2000
    generate:
      numCourses: {min: 2000, max: 2000}
      prerequisites: {length: 8000, min: 0, max: 1999, edges: acyclic}
  - name: n=4000
    size: 4000
    generate:
      numCourses: {min: 4000, max: 4000}
      prerequisites: {length: 16000, min: 0, max: 3999, edges: acyclic}
  - name: n=8000
    size: 8000
    generate:
      numCourses: {min: 8000, max: 8000}
      prerequisites: {length: 32000, min: 0, max: 7999, edges: acyclic}
  - name: n=16000
    size: 16000
    generate:
      numCourses: {min: 16000, max: 16000}
      prerequisites: {length: 64000, min: 0, max: 15999, edges: acyclic}
