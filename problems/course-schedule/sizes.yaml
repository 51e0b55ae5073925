# There is no cycle, so no search can stop early.
cases:
  - {size: 125, variables: {m: 500}, generate: {numCourses: {min: 125, max: 125}, prerequisites: {length: 500, min: 0, max: 124, edges: acyclic}}}
  - {size: 250, variables: {m: 1000}, generate: {numCourses: {min: 250, max: 250}, prerequisites: {length: 1000, min: 0, max: 249, edges: acyclic}}}
  - {size: 500, variables: {m: 2000}, generate: {numCourses: {min: 500, max: 500}, prerequisites: {length: 2000, min: 0, max: 499, edges: acyclic}}}
  - {size: 1000, variables: {m: 4000}, generate: {numCourses: {min: 1000, max: 1000}, prerequisites: {length: 4000, min: 0, max: 999, edges: acyclic}}}
  - {size: 2000, variables: {m: 8000}, generate: {numCourses: {min: 2000, max: 2000}, prerequisites: {length: 8000, min: 0, max: 1999, edges: acyclic}}}
  - {size: 4000, variables: {m: 16000}, generate: {numCourses: {min: 4000, max: 4000}, prerequisites: {length: 16000, min: 0, max: 3999, edges: acyclic}}}
  - {size: 8000, variables: {m: 32000}, generate: {numCourses: {min: 8000, max: 8000}, prerequisites: {length: 32000, min: 0, max: 7999, edges: acyclic}}}

ladders:
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 500, variables: {n: 50}, generate: {numCourses: {min: 50, max: 50}, prerequisites: {length: 500, min: 0, max: 49, edges: acyclic}}}
      - {size: 980, variables: {n: 70}, generate: {numCourses: {min: 70, max: 70}, prerequisites: {length: 980, min: 0, max: 69, edges: acyclic}}}
      - {size: 2000, variables: {n: 100}, generate: {numCourses: {min: 100, max: 100}, prerequisites: {length: 2000, min: 0, max: 99, edges: acyclic}}}
      - {size: 3920, variables: {n: 140}, generate: {numCourses: {min: 140, max: 140}, prerequisites: {length: 3920, min: 0, max: 139, edges: acyclic}}}
      - {size: 8000, variables: {n: 200}, generate: {numCourses: {min: 200, max: 200}, prerequisites: {length: 8000, min: 0, max: 199, edges: acyclic}}}
      - {size: 15680, variables: {n: 280}, generate: {numCourses: {min: 280, max: 280}, prerequisites: {length: 15680, min: 0, max: 279, edges: acyclic}}}
      - {size: 32000, variables: {n: 400}, generate: {numCourses: {min: 400, max: 400}, prerequisites: {length: 32000, min: 0, max: 399, edges: acyclic}}}
