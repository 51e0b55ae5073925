# Small groups, so that there are many of them.
cases:
  - {size: 500, variables: {k: 4}, generate: {head: {length: 500, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 1000, variables: {k: 4}, generate: {head: {length: 1000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 2000, variables: {k: 4}, generate: {head: {length: 2000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 4000, variables: {k: 4}, generate: {head: {length: 4000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 8000, variables: {k: 4}, generate: {head: {length: 8000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 16000, variables: {k: 4}, generate: {head: {length: 16000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 32000, variables: {k: 4}, generate: {head: {length: 32000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 64000, variables: {k: 4}, generate: {head: {length: 64000, min: 0, max: 1000}, k: {min: 4, max: 4}}}

ladders:
  - climbs: k
    about: with two groups
    cases:
      - {size: 250, variables: {n: 500}, generate: {head: {length: 500, min: 0, max: 1000}, k: {min: 250, max: 250}}}
      - {size: 500, variables: {n: 1000}, generate: {head: {length: 1000, min: 0, max: 1000}, k: {min: 500, max: 500}}}
      - {size: 1000, variables: {n: 2000}, generate: {head: {length: 2000, min: 0, max: 1000}, k: {min: 1000, max: 1000}}}
      - {size: 2000, variables: {n: 4000}, generate: {head: {length: 4000, min: 0, max: 1000}, k: {min: 2000, max: 2000}}}
      - {size: 4000, variables: {n: 8000}, generate: {head: {length: 8000, min: 0, max: 1000}, k: {min: 4000, max: 4000}}}
      - {size: 8000, variables: {n: 16000}, generate: {head: {length: 16000, min: 0, max: 1000}, k: {min: 8000, max: 8000}}}
      - {size: 16000, variables: {n: 32000}, generate: {head: {length: 32000, min: 0, max: 1000}, k: {min: 16000, max: 16000}}}
