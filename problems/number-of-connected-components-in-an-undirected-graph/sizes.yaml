# There are two edges for each node: one huge component, and some small ones.
cases:
  - {size: 250, variables: {m: 500}, generate: {n: {min: 250, max: 250}, edges: {length: 500, min: 0, max: 249, edges: acyclic}}}
  - {size: 500, variables: {m: 1000}, generate: {n: {min: 500, max: 500}, edges: {length: 1000, min: 0, max: 499, edges: acyclic}}}
  - {size: 1000, variables: {m: 2000}, generate: {n: {min: 1000, max: 1000}, edges: {length: 2000, min: 0, max: 999, edges: acyclic}}}
  - {size: 2000, variables: {m: 4000}, generate: {n: {min: 2000, max: 2000}, edges: {length: 4000, min: 0, max: 1999, edges: acyclic}}}
  - {size: 4000, variables: {m: 8000}, generate: {n: {min: 4000, max: 4000}, edges: {length: 8000, min: 0, max: 3999, edges: acyclic}}}
  - {size: 8000, variables: {m: 16000}, generate: {n: {min: 8000, max: 8000}, edges: {length: 16000, min: 0, max: 7999, edges: acyclic}}}
  - {size: 16000, variables: {m: 32000}, generate: {n: {min: 16000, max: 16000}, edges: {length: 32000, min: 0, max: 15999, edges: acyclic}}}

ladders:
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 500, variables: {n: 50}, generate: {n: {min: 50, max: 50}, edges: {length: 500, min: 0, max: 49, edges: acyclic}}}
      - {size: 980, variables: {n: 70}, generate: {n: {min: 70, max: 70}, edges: {length: 980, min: 0, max: 69, edges: acyclic}}}
      - {size: 2000, variables: {n: 100}, generate: {n: {min: 100, max: 100}, edges: {length: 2000, min: 0, max: 99, edges: acyclic}}}
      - {size: 3920, variables: {n: 140}, generate: {n: {min: 140, max: 140}, edges: {length: 3920, min: 0, max: 139, edges: acyclic}}}
      - {size: 8000, variables: {n: 200}, generate: {n: {min: 200, max: 200}, edges: {length: 8000, min: 0, max: 199, edges: acyclic}}}
      - {size: 15680, variables: {n: 280}, generate: {n: {min: 280, max: 280}, edges: {length: 15680, min: 0, max: 279, edges: acyclic}}}
      - {size: 32000, variables: {n: 400}, generate: {n: {min: 400, max: 400}, edges: {length: 32000, min: 0, max: 399, edges: acyclic}}}
