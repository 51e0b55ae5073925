# There are four prerequisites for each course.
cases:
  - name: n=250
    size: 250
    variables: {m: 1000}
    generate:
      numCourses: {min: 250, max: 250}
      prerequisites: {length: 1000, min: 0, max: 249, edges: acyclic}
  - name: n=500
    size: 500
    variables: {m: 2000}
    generate:
      numCourses: {min: 500, max: 500}
      prerequisites: {length: 2000, min: 0, max: 499, edges: acyclic}
  - name: n=1000
    size: 1000
    variables: {m: 4000}
    generate:
      numCourses: {min: 1000, max: 1000}
      prerequisites: {length: 4000, min: 0, max: 999, edges: acyclic}
  - name: n=2000
    size: 2000
    variables: {m: 8000}
    generate:
      numCourses: {min: 2000, max: 2000}
      prerequisites: {length: 8000, min: 0, max: 1999, edges: acyclic}
  - name: n=4000
    size: 4000
    variables: {m: 16000}
    generate:
      numCourses: {min: 4000, max: 4000}
      prerequisites: {length: 16000, min: 0, max: 3999, edges: acyclic}
  - name: n=8000
    size: 8000
    variables: {m: 32000}
    generate:
      numCourses: {min: 8000, max: 8000}
      prerequisites: {length: 32000, min: 0, max: 7999, edges: acyclic}
  - name: n=16000
    size: 16000
    variables: {m: 64000}
    generate:
      numCourses: {min: 16000, max: 16000}
      prerequisites: {length: 64000, min: 0, max: 15999, edges: acyclic}

ladders:
  - climbs: m
    about: with 1,000 courses
    cases:
      - name: m=2000
        size: 2000
        variables: {n: 1000}
        generate:
          numCourses: {min: 1000, max: 1000}
          prerequisites: {length: 2000, min: 0, max: 999, edges: acyclic}
      - name: m=4000
        size: 4000
        variables: {n: 1000}
        generate:
          numCourses: {min: 1000, max: 1000}
          prerequisites: {length: 4000, min: 0, max: 999, edges: acyclic}
      - name: m=8000
        size: 8000
        variables: {n: 1000}
        generate:
          numCourses: {min: 1000, max: 1000}
          prerequisites: {length: 8000, min: 0, max: 999, edges: acyclic}
      - name: m=16000
        size: 16000
        variables: {n: 1000}
        generate:
          numCourses: {min: 1000, max: 1000}
          prerequisites: {length: 16000, min: 0, max: 999, edges: acyclic}
      - name: m=32000
        size: 32000
        variables: {n: 1000}
        generate:
          numCourses: {min: 1000, max: 1000}
          prerequisites: {length: 32000, min: 0, max: 999, edges: acyclic}
      - name: m=64000
        size: 64000
        variables: {n: 1000}
        generate:
          numCourses: {min: 1000, max: 1000}
          prerequisites: {length: 64000, min: 0, max: 999, edges: acyclic}
