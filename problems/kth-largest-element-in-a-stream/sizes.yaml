# Half of the numbers are there at the start, and half are added.
cases:
  - {size: 1000, variables: {k: 250}, generate: {calls: {length: 500, repeat: [add]}, k: {min: 250, max: 250}, nums: {length: 500, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
  - {size: 2000, variables: {k: 500}, generate: {calls: {length: 1000, repeat: [add]}, k: {min: 500, max: 500}, nums: {length: 1000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
  - {size: 4000, variables: {k: 1000}, generate: {calls: {length: 2000, repeat: [add]}, k: {min: 1000, max: 1000}, nums: {length: 2000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
  - {size: 8000, variables: {k: 2000}, generate: {calls: {length: 4000, repeat: [add]}, k: {min: 2000, max: 2000}, nums: {length: 4000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
  - {size: 16000, variables: {k: 4000}, generate: {calls: {length: 8000, repeat: [add]}, k: {min: 4000, max: 4000}, nums: {length: 8000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
  - {size: 32000, variables: {k: 8000}, generate: {calls: {length: 16000, repeat: [add]}, k: {min: 8000, max: 8000}, nums: {length: 16000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
  - {size: 64000, variables: {k: 16000}, generate: {calls: {length: 32000, repeat: [add]}, k: {min: 16000, max: 16000}, nums: {length: 32000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}

ladders:
  - climbs: n
    about: with k = 10
    cases:
      - {size: 1000, variables: {k: 10}, generate: {calls: {length: 500, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 500, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
      - {size: 2000, variables: {k: 10}, generate: {calls: {length: 1000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 1000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
      - {size: 4000, variables: {k: 10}, generate: {calls: {length: 2000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 2000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
      - {size: 8000, variables: {k: 10}, generate: {calls: {length: 4000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 4000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
      - {size: 16000, variables: {k: 10}, generate: {calls: {length: 8000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 8000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
      - {size: 32000, variables: {k: 10}, generate: {calls: {length: 16000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 16000, min: -10000, max: 10000}, val: {min: -10000, max: 10000}}}
