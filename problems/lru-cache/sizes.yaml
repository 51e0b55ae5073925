# The capacity grows with the number of calls, and the keys that are used are far from the oldest.
cases:
  - {size: 128, variables: {capacity: 37}, make: full cache}
  - {size: 256, variables: {capacity: 74}, make: full cache}
  - {size: 512, variables: {capacity: 148}, make: full cache}
  - {size: 1000, variables: {capacity: 290}, make: full cache}
  - {size: 2000, variables: {capacity: 580}, make: full cache}
  - {size: 4000, variables: {capacity: 1160}, make: full cache}
  - {size: 8000, variables: {capacity: 2320}, make: full cache}
  - {size: 16000, variables: {capacity: 4640}, make: full cache}
  - {size: 32000, variables: {capacity: 9280}, make: full cache}

ladders:
  # Only a record of past uses can grow here.
  - climbs: n
    about: with a capacity of 50
    cases:
      - {size: 256, variables: {capacity: 50}, generate: {calls: {length: 256, repeat: [put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 512, variables: {capacity: 50}, generate: {calls: {length: 512, repeat: [put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 1000, variables: {capacity: 50}, generate: {calls: {length: 1000, repeat: [put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 2000, variables: {capacity: 50}, generate: {calls: {length: 2000, repeat: [put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 4000, variables: {capacity: 50}, generate: {calls: {length: 4000, repeat: [put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 8000, variables: {capacity: 50}, generate: {calls: {length: 8000, repeat: [put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 16000, variables: {capacity: 50}, generate: {calls: {length: 16000, repeat: [put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
