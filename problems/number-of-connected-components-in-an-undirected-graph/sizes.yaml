# Two hubs gain a leaf at a time. Unions without rank make a chain of one or the other.
cases:
  - {size: 64, variables: {m: 63}, make: two stars}
  - {size: 125, variables: {m: 124}, make: two stars}
  - {size: 250, variables: {m: 249}, make: two stars}
  - {size: 500, variables: {m: 499}, make: two stars}
  - {size: 1000, variables: {m: 999}, make: two stars}
  - {size: 2000, variables: {m: 1999}, make: two stars}
  - {size: 4000, variables: {m: 3999}, make: two stars}
  - {size: 8000, variables: {m: 7999}, make: two stars}
  - {size: 16000, variables: {m: 15999}, make: two stars}

ladders:
  # There are many components, so work on the whole graph for each one shows.
  - climbs: n
    about: with many small components
    cases:
      - {size: 64, variables: {m: 32}, generate: {n: {min: 64, max: 64}, edges: {length: 32, min: 0, max: 63, edges: acyclic}}}
      - {size: 125, variables: {m: 62}, generate: {n: {min: 125, max: 125}, edges: {length: 62, min: 0, max: 124, edges: acyclic}}}
      - {size: 250, variables: {m: 125}, generate: {n: {min: 250, max: 250}, edges: {length: 125, min: 0, max: 249, edges: acyclic}}}
      - {size: 500, variables: {m: 250}, generate: {n: {min: 500, max: 500}, edges: {length: 250, min: 0, max: 499, edges: acyclic}}}
      - {size: 1000, variables: {m: 500}, generate: {n: {min: 1000, max: 1000}, edges: {length: 500, min: 0, max: 999, edges: acyclic}}}
      - {size: 2000, variables: {m: 1000}, generate: {n: {min: 2000, max: 2000}, edges: {length: 1000, min: 0, max: 1999, edges: acyclic}}}
      - {size: 4000, variables: {m: 2000}, generate: {n: {min: 4000, max: 4000}, edges: {length: 2000, min: 0, max: 3999, edges: acyclic}}}
      - {size: 8000, variables: {m: 4000}, generate: {n: {min: 8000, max: 8000}, edges: {length: 4000, min: 0, max: 7999, edges: acyclic}}}
  # The edges come in no order, and a search goes as deep as it can.
  - climbs: n
    about: on one long path
    cases:
      - {size: 64, variables: {m: 63}, generate: {n: {min: 64, max: 64}, edges: {length: 63, min: 0, max: 63, edges: chain}}}
      - {size: 125, variables: {m: 124}, generate: {n: {min: 125, max: 125}, edges: {length: 124, min: 0, max: 124, edges: chain}}}
      - {size: 250, variables: {m: 249}, generate: {n: {min: 250, max: 250}, edges: {length: 249, min: 0, max: 249, edges: chain}}}
      - {size: 500, variables: {m: 499}, generate: {n: {min: 500, max: 500}, edges: {length: 499, min: 0, max: 499, edges: chain}}}
      - {size: 1000, variables: {m: 999}, generate: {n: {min: 1000, max: 1000}, edges: {length: 999, min: 0, max: 999, edges: chain}}}
      - {size: 2000, variables: {m: 1999}, generate: {n: {min: 2000, max: 2000}, edges: {length: 1999, min: 0, max: 1999, edges: chain}}}
      - {size: 4000, variables: {m: 3999}, generate: {n: {min: 4000, max: 4000}, edges: {length: 3999, min: 0, max: 3999, edges: chain}}}
      - {size: 8000, variables: {m: 7999}, generate: {n: {min: 8000, max: 8000}, edges: {length: 7999, min: 0, max: 7999, edges: chain}}}
  # The edges far outnumber the nodes, which tells m from n.
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 250, variables: {n: 36}, generate: {n: {min: 36, max: 36}, edges: {length: 250, min: 0, max: 35, edges: acyclic}}}
      - {size: 500, variables: {n: 50}, generate: {n: {min: 50, max: 50}, edges: {length: 500, min: 0, max: 49, edges: acyclic}}}
      - {size: 1000, variables: {n: 71}, generate: {n: {min: 71, max: 71}, edges: {length: 1000, min: 0, max: 70, edges: acyclic}}}
      - {size: 2000, variables: {n: 100}, generate: {n: {min: 100, max: 100}, edges: {length: 2000, min: 0, max: 99, edges: acyclic}}}
      - {size: 4000, variables: {n: 142}, generate: {n: {min: 142, max: 142}, edges: {length: 4000, min: 0, max: 141, edges: acyclic}}}
      - {size: 8000, variables: {n: 200}, generate: {n: {min: 200, max: 200}, edges: {length: 8000, min: 0, max: 199, edges: acyclic}}}
      - {size: 16000, variables: {n: 283}, generate: {n: {min: 283, max: 283}, edges: {length: 16000, min: 0, max: 282, edges: acyclic}}}
