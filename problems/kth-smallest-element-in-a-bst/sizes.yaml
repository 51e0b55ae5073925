# The tree is balanced, and the largest value is asked for.
cases:
  - {size: 250, variables: {h: 8, k: 250}, generate: {root: {length: 250, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 250, max: 250}}}
  - {size: 500, variables: {h: 9, k: 500}, generate: {root: {length: 500, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 500, max: 500}}}
  - {size: 1000, variables: {h: 10, k: 1000}, generate: {root: {length: 1000, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 1000, max: 1000}}}
  - {size: 2000, variables: {h: 11, k: 2000}, generate: {root: {length: 2000, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 2000, max: 2000}}}
  - {size: 4000, variables: {h: 12, k: 4000}, generate: {root: {length: 4000, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 4000, max: 4000}}}
  - {size: 8000, variables: {h: 13, k: 8000}, generate: {root: {length: 8000, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 8000, max: 8000}}}
  - {size: 16000, variables: {h: 14, k: 16000}, generate: {root: {length: 16000, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 16000, max: 16000}}}
  - {size: 32000, variables: {h: 15, k: 32000}, generate: {root: {length: 32000, min: 0, max: 1000000, distinct: true, sorted: true, lean: balanced}, k: {min: 32000, max: 32000}}}

ladders:
  # Every node on the way down has all the rest on its left.
  - climbs: n
    about: for the smallest of one long branch
    cases:
      - {size: 64, variables: {h: 64, k: 1}, generate: {root: {length: 64, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
      - {size: 125, variables: {h: 125, k: 1}, generate: {root: {length: 125, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
      - {size: 250, variables: {h: 250, k: 1}, generate: {root: {length: 250, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
      - {size: 500, variables: {h: 500, k: 1}, generate: {root: {length: 500, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
      - {size: 1000, variables: {h: 1000, k: 1}, generate: {root: {length: 1000, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
      - {size: 2000, variables: {h: 2000, k: 1}, generate: {root: {length: 2000, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
      - {size: 4000, variables: {h: 4000, k: 1}, generate: {root: {length: 4000, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
      - {size: 8000, variables: {h: 8000, k: 1}, generate: {root: {length: 8000, min: 0, max: 1000000, distinct: true, sorted: true, lean: left}, k: {min: 1, max: 1}}}
