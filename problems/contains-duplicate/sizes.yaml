# No value repeats, so nothing can stop early.
cases:
  - {size: 250, generate: {nums: {length: 250, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 500, generate: {nums: {length: 500, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 1000, generate: {nums: {length: 1000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 2000, generate: {nums: {length: 2000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 4000, generate: {nums: {length: 4000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 8000, generate: {nums: {length: 8000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 16000, generate: {nums: {length: 16000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 32000, generate: {nums: {length: 32000, min: -1000000000, max: 1000000000, distinct: true}}}
  - {size: 64000, generate: {nums: {length: 64000, min: -1000000000, max: 1000000000, distinct: true}}}
