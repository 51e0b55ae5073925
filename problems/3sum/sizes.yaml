# No value repeats, so nothing is skipped.
cases:
  - {size: 16, generate: {nums: {length: 16, min: -100000, max: 100000, distinct: true}}}
  - {size: 32, generate: {nums: {length: 32, min: -100000, max: 100000, distinct: true}}}
  - {size: 64, generate: {nums: {length: 64, min: -100000, max: 100000, distinct: true}}}
  - {size: 128, generate: {nums: {length: 128, min: -100000, max: 100000, distinct: true}}}
  - {size: 256, generate: {nums: {length: 256, min: -100000, max: 100000, distinct: true}}}
  - {size: 512, generate: {nums: {length: 512, min: -100000, max: 100000, distinct: true}}}
  - {size: 1024, generate: {nums: {length: 1024, min: -100000, max: 100000, distinct: true}}}
