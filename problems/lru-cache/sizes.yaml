# The capacity grows with the number of calls, and the keys that are used lie all over the order.
# Few are evicted: enough for a search of all keys to show, but not the gaps in an ordered map.
cases:
  - {size: 128, variables: {capacity: 34}, generate: {calls: {length: 128, repeat: [put, put, put, get]}, capacity: {min: 34, max: 34}, key: {min: 0, max: 40}, value: {min: 0, max: 100000}}}
  - {size: 256, variables: {capacity: 69}, generate: {calls: {length: 256, repeat: [put, put, put, get]}, capacity: {min: 69, max: 69}, key: {min: 0, max: 80}, value: {min: 0, max: 100000}}}
  - {size: 512, variables: {capacity: 138}, generate: {calls: {length: 512, repeat: [put, put, put, get]}, capacity: {min: 138, max: 138}, key: {min: 0, max: 160}, value: {min: 0, max: 100000}}}
  - {size: 1000, variables: {capacity: 270}, generate: {calls: {length: 1000, repeat: [put, put, put, get]}, capacity: {min: 270, max: 270}, key: {min: 0, max: 312}, value: {min: 0, max: 100000}}}
  - {size: 2000, variables: {capacity: 540}, generate: {calls: {length: 2000, repeat: [put, put, put, get]}, capacity: {min: 540, max: 540}, key: {min: 0, max: 625}, value: {min: 0, max: 100000}}}
  - {size: 4000, variables: {capacity: 1080}, generate: {calls: {length: 4000, repeat: [put, put, put, get]}, capacity: {min: 1080, max: 1080}, key: {min: 0, max: 1250}, value: {min: 0, max: 100000}}}
  - {size: 8000, variables: {capacity: 2160}, generate: {calls: {length: 8000, repeat: [put, put, put, get]}, capacity: {min: 2160, max: 2160}, key: {min: 0, max: 2500}, value: {min: 0, max: 100000}}}
  - {size: 16000, variables: {capacity: 4320}, generate: {calls: {length: 16000, repeat: [put, put, put, get]}, capacity: {min: 4320, max: 4320}, key: {min: 0, max: 5000}, value: {min: 0, max: 100000}}}
  - {size: 32000, variables: {capacity: 8640}, generate: {calls: {length: 32000, repeat: [put, put, put, get]}, capacity: {min: 8640, max: 8640}, key: {min: 0, max: 10000}, value: {min: 0, max: 100000}}}

ladders:
  # Only a record of past uses can grow here.
  - climbs: n
    about: with a capacity of 50
    cases:
      - {size: 256, variables: {capacity: 50}, generate: {calls: {length: 256, repeat: [put, put, put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 512, variables: {capacity: 50}, generate: {calls: {length: 512, repeat: [put, put, put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 1000, variables: {capacity: 50}, generate: {calls: {length: 1000, repeat: [put, put, put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 2000, variables: {capacity: 50}, generate: {calls: {length: 2000, repeat: [put, put, put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 4000, variables: {capacity: 50}, generate: {calls: {length: 4000, repeat: [put, put, put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 8000, variables: {capacity: 50}, generate: {calls: {length: 8000, repeat: [put, put, put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
      - {size: 16000, variables: {capacity: 50}, generate: {calls: {length: 16000, repeat: [put, put, put, get]}, capacity: {min: 50, max: 50}, key: {min: 0, max: 83}, value: {min: 0, max: 100000}}}
