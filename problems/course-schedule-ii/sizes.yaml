# The courses form one chain, so a search from any is long, and only one is ready at a time.
about: on one long chain of courses
cases:
  - {size: 64, variables: {m: 63}, generate: {numCourses: {min: 64, max: 64}, prerequisites: {length: 63, min: 0, max: 63, edges: chain}}}
  - {size: 125, variables: {m: 124}, generate: {numCourses: {min: 125, max: 125}, prerequisites: {length: 124, min: 0, max: 124, edges: chain}}}
  - {size: 250, variables: {m: 249}, generate: {numCourses: {min: 250, max: 250}, prerequisites: {length: 249, min: 0, max: 249, edges: chain}}}
  - {size: 500, variables: {m: 499}, generate: {numCourses: {min: 500, max: 500}, prerequisites: {length: 499, min: 0, max: 499, edges: chain}}}
  - {size: 1000, variables: {m: 999}, generate: {numCourses: {min: 1000, max: 1000}, prerequisites: {length: 999, min: 0, max: 999, edges: chain}}}
  - {size: 2000, variables: {m: 1999}, generate: {numCourses: {min: 2000, max: 2000}, prerequisites: {length: 1999, min: 0, max: 1999, edges: chain}}}
  - {size: 4000, variables: {m: 3999}, generate: {numCourses: {min: 4000, max: 4000}, prerequisites: {length: 3999, min: 0, max: 3999, edges: chain}}}
  - {size: 8000, variables: {m: 7999}, generate: {numCourses: {min: 8000, max: 8000}, prerequisites: {length: 7999, min: 0, max: 7999, edges: chain}}}

ladders:
  # Few courses wait for another, so a queue gets long.
  - climbs: n
    about: when most courses are ready at once
    cases:
      - {size: 250, variables: {m: 15}, generate: {numCourses: {min: 250, max: 250}, prerequisites: {length: 15, min: 0, max: 249, edges: acyclic}}}
      - {size: 500, variables: {m: 31}, generate: {numCourses: {min: 500, max: 500}, prerequisites: {length: 31, min: 0, max: 499, edges: acyclic}}}
      - {size: 1000, variables: {m: 62}, generate: {numCourses: {min: 1000, max: 1000}, prerequisites: {length: 62, min: 0, max: 999, edges: acyclic}}}
      - {size: 2000, variables: {m: 125}, generate: {numCourses: {min: 2000, max: 2000}, prerequisites: {length: 125, min: 0, max: 1999, edges: acyclic}}}
      - {size: 4000, variables: {m: 250}, generate: {numCourses: {min: 4000, max: 4000}, prerequisites: {length: 250, min: 0, max: 3999, edges: acyclic}}}
      - {size: 8000, variables: {m: 500}, generate: {numCourses: {min: 8000, max: 8000}, prerequisites: {length: 500, min: 0, max: 7999, edges: acyclic}}}
      - {size: 16000, variables: {m: 1000}, generate: {numCourses: {min: 16000, max: 16000}, prerequisites: {length: 1000, min: 0, max: 15999, edges: acyclic}}}
      - {size: 32000, variables: {m: 2000}, generate: {numCourses: {min: 32000, max: 32000}, prerequisites: {length: 2000, min: 0, max: 31999, edges: acyclic}}}
      - {size: 64000, variables: {m: 4000}, generate: {numCourses: {min: 64000, max: 64000}, prerequisites: {length: 4000, min: 0, max: 63999, edges: acyclic}}}
  # The edges far outnumber the nodes, which tells m from n.
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 250, variables: {n: 36}, generate: {numCourses: {min: 36, max: 36}, prerequisites: {length: 250, min: 0, max: 35, edges: acyclic}}}
      - {size: 500, variables: {n: 50}, generate: {numCourses: {min: 50, max: 50}, prerequisites: {length: 500, min: 0, max: 49, edges: acyclic}}}
      - {size: 1000, variables: {n: 71}, generate: {numCourses: {min: 71, max: 71}, prerequisites: {length: 1000, min: 0, max: 70, edges: acyclic}}}
      - {size: 2000, variables: {n: 100}, generate: {numCourses: {min: 100, max: 100}, prerequisites: {length: 2000, min: 0, max: 99, edges: acyclic}}}
      - {size: 4000, variables: {n: 142}, generate: {numCourses: {min: 142, max: 142}, prerequisites: {length: 4000, min: 0, max: 141, edges: acyclic}}}
      - {size: 8000, variables: {n: 200}, generate: {numCourses: {min: 200, max: 200}, prerequisites: {length: 8000, min: 0, max: 199, edges: acyclic}}}
      - {size: 16000, variables: {n: 283}, generate: {numCourses: {min: 283, max: 283}, prerequisites: {length: 16000, min: 0, max: 282, edges: acyclic}}}
