# Small groups, so that there are many of them.
cases:
  - {size: 64, variables: {k: 4}, generate: {head: {length: 64, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 128, variables: {k: 4}, generate: {head: {length: 128, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 256, variables: {k: 4}, generate: {head: {length: 256, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 512, variables: {k: 4}, generate: {head: {length: 512, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 1000, variables: {k: 4}, generate: {head: {length: 1000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 2000, variables: {k: 4}, generate: {head: {length: 2000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 4000, variables: {k: 4}, generate: {head: {length: 4000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 8000, variables: {k: 4}, generate: {head: {length: 8000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 16000, variables: {k: 4}, generate: {head: {length: 16000, min: 0, max: 1000}, k: {min: 4, max: 4}}}
  - {size: 32000, variables: {k: 4}, generate: {head: {length: 32000, min: 0, max: 1000}, k: {min: 4, max: 4}}}

ladders:
  # Long groups, so that a walk to the end of one for each node is slow.
  - climbs: k
    about: with two groups
    cases:
      - {size: 32, variables: {n: 64}, generate: {head: {length: 64, min: 0, max: 1000}, k: {min: 32, max: 32}}}
      - {size: 64, variables: {n: 128}, generate: {head: {length: 128, min: 0, max: 1000}, k: {min: 64, max: 64}}}
      - {size: 128, variables: {n: 256}, generate: {head: {length: 256, min: 0, max: 1000}, k: {min: 128, max: 128}}}
      - {size: 256, variables: {n: 512}, generate: {head: {length: 512, min: 0, max: 1000}, k: {min: 256, max: 256}}}
      - {size: 512, variables: {n: 1024}, generate: {head: {length: 1024, min: 0, max: 1000}, k: {min: 512, max: 512}}}
      - {size: 1000, variables: {n: 2000}, generate: {head: {length: 2000, min: 0, max: 1000}, k: {min: 1000, max: 1000}}}
      - {size: 2000, variables: {n: 4000}, generate: {head: {length: 4000, min: 0, max: 1000}, k: {min: 2000, max: 2000}}}
      - {size: 4000, variables: {n: 8000}, generate: {head: {length: 8000, min: 0, max: 1000}, k: {min: 4000, max: 4000}}}
      - {size: 8000, variables: {n: 16000}, generate: {head: {length: 16000, min: 0, max: 1000}, k: {min: 8000, max: 8000}}}
