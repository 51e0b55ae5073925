# No value repeats, so nothing is skipped.
cases:
  - {size: 8, generate: {nums: {length: 8, min: -100000, max: 100000, distinct: true}}}
  - {size: 16, generate: {nums: {length: 16, min: -100000, max: 100000, distinct: true}}}
  - {size: 32, generate: {nums: {length: 32, min: -100000, max: 100000, distinct: true}}}
  - {size: 64, generate: {nums: {length: 64, min: -100000, max: 100000, distinct: true}}}
  - {size: 128, generate: {nums: {length: 128, min: -100000, max: 100000, distinct: true}}}
  - {size: 256, generate: {nums: {length: 256, min: -100000, max: 100000, distinct: true}}}
  - {size: 512, generate: {nums: {length: 512, min: -100000, max: 100000, distinct: true}}}
  - {size: 1000, generate: {nums: {length: 1000, min: -100000, max: 100000, distinct: true}}}
  - {size: 2000, generate: {nums: {length: 2000, min: -100000, max: 100000, distinct: true}}}

ladders:
  # The values are dense. There are about n²/8 triplets, so a search of the answer is slow.
  - climbs: n
    about: when there are many triplets
    cases:
      - {size: 8, generate: {nums: {length: 8, min: -4, max: 4, distinct: true}}}
      - {size: 16, generate: {nums: {length: 16, min: -8, max: 8, distinct: true}}}
      - {size: 32, generate: {nums: {length: 32, min: -16, max: 16, distinct: true}}}
      - {size: 64, generate: {nums: {length: 64, min: -32, max: 32, distinct: true}}}
      - {size: 128, generate: {nums: {length: 128, min: -64, max: 64, distinct: true}}}
      - {size: 256, generate: {nums: {length: 256, min: -128, max: 128, distinct: true}}}
