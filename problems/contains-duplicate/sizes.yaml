# No value repeats, so nothing can stop early.
cases:
  - {size: 64, generate: {nums: {length: 64, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 128, generate: {nums: {length: 128, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 256, generate: {nums: {length: 256, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 512, generate: {nums: {length: 512, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 1000, generate: {nums: {length: 1000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 2000, generate: {nums: {length: 2000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 4000, generate: {nums: {length: 4000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 8000, generate: {nums: {length: 8000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 16000, generate: {nums: {length: 16000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 32000, generate: {nums: {length: 32000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 64000, generate: {nums: {length: 64000, min: -1000000000, max: 1000000000, distinct: true}}}
