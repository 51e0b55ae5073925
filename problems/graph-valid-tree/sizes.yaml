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
