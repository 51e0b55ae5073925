# k numbers are there at the start. Each that is added beats them, so the smallest must go.
cases:
  - {size: 64, variables: {k: 48}, generate: {calls: {length: 16, repeat: [add]}, k: {min: 48, max: 48}, nums: {length: 48, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 128, variables: {k: 96}, generate: {calls: {length: 32, repeat: [add]}, k: {min: 96, max: 96}, nums: {length: 96, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 256, variables: {k: 192}, generate: {calls: {length: 64, repeat: [add]}, k: {min: 192, max: 192}, nums: {length: 192, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 512, variables: {k: 384}, generate: {calls: {length: 128, repeat: [add]}, k: {min: 384, max: 384}, nums: {length: 384, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 1000, variables: {k: 750}, generate: {calls: {length: 250, repeat: [add]}, k: {min: 750, max: 750}, nums: {length: 750, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 2000, variables: {k: 1500}, generate: {calls: {length: 500, repeat: [add]}, k: {min: 1500, max: 1500}, nums: {length: 1500, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 4000, variables: {k: 3000}, generate: {calls: {length: 1000, repeat: [add]}, k: {min: 3000, max: 3000}, nums: {length: 3000, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 8000, variables: {k: 6000}, generate: {calls: {length: 2000, repeat: [add]}, k: {min: 6000, max: 6000}, nums: {length: 6000, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 16000, variables: {k: 12000}, generate: {calls: {length: 4000, repeat: [add]}, k: {min: 12000, max: 12000}, nums: {length: 12000, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 32000, variables: {k: 24000}, generate: {calls: {length: 8000, repeat: [add]}, k: {min: 24000, max: 24000}, nums: {length: 24000, min: -10000, max: 0}, val: {min: 1, max: 10000}}}
  - {size: 64000, variables: {k: 48000}, generate: {calls: {length: 16000, repeat: [add]}, k: {min: 48000, max: 48000}, nums: {length: 48000, min: -10000, max: 0}, val: {min: 1, max: 10000}}}

ladders:
  # The numbers that are added are the smallest, so a sorted array of all must move to make room.
  - climbs: n
    about: with k = 10
    cases:
      - {size: 128, variables: {k: 10}, generate: {calls: {length: 32, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 96, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 256, variables: {k: 10}, generate: {calls: {length: 64, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 192, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 512, variables: {k: 10}, generate: {calls: {length: 128, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 384, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 1000, variables: {k: 10}, generate: {calls: {length: 250, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 750, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 2000, variables: {k: 10}, generate: {calls: {length: 500, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 1500, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 4000, variables: {k: 10}, generate: {calls: {length: 1000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 3000, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 8000, variables: {k: 10}, generate: {calls: {length: 2000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 6000, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 16000, variables: {k: 10}, generate: {calls: {length: 4000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 12000, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 32000, variables: {k: 10}, generate: {calls: {length: 8000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 24000, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
      - {size: 64000, variables: {k: 10}, generate: {calls: {length: 16000, repeat: [add]}, k: {min: 10, max: 10}, nums: {length: 48000, min: 1, max: 10000, sorted: true}, val: {min: -10000, max: 0}}}
