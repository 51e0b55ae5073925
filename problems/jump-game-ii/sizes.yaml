# Each jump can cover a third of the array, so there are many landings to try.
cases:
  - {size: 64, generate: {nums: {length: 64, min: 21, max: 21}}}
  - {size: 125, generate: {nums: {length: 125, min: 41, max: 41}}}
  - {size: 250, generate: {nums: {length: 250, min: 83, max: 83}}}
  - {size: 500, generate: {nums: {length: 500, min: 166, max: 166}}}
  - {size: 1000, generate: {nums: {length: 1000, min: 333, max: 333}}}
  - {size: 2000, generate: {nums: {length: 2000, min: 666, max: 666}}}
  - {size: 4000, generate: {nums: {length: 4000, min: 1333, max: 1333}}}
  - {size: 8000, generate: {nums: {length: 8000, min: 2666, max: 2666}}}
  - {size: 16000, generate: {nums: {length: 16000, min: 5333, max: 5333}}}
  - {size: 32000, generate: {nums: {length: 32000, min: 10666, max: 10666}}}
  - {size: 64000, generate: {nums: {length: 64000, min: 21333, max: 21333}}}
ladders:
  # There are n jumps, so a search for each one is costly.
  - climbs: n
    about: when every jump is short
    cases:
      - {size: 64, generate: {nums: {length: 64, min: 1, max: 1}}}
      - {size: 125, generate: {nums: {length: 125, min: 1, max: 1}}}
      - {size: 250, generate: {nums: {length: 250, min: 1, max: 1}}}
      - {size: 500, generate: {nums: {length: 500, min: 1, max: 1}}}
      - {size: 1000, generate: {nums: {length: 1000, min: 1, max: 1}}}
      - {size: 2000, generate: {nums: {length: 2000, min: 1, max: 1}}}
      - {size: 4000, generate: {nums: {length: 4000, min: 1, max: 1}}}
      - {size: 8000, generate: {nums: {length: 8000, min: 1, max: 1}}}
      - {size: 16000, generate: {nums: {length: 16000, min: 1, max: 1}}}
