# When the list rises, every number extends all those before it, and every number is a tail.
cases:
  - {size: 8, generate: {nums: {length: 8, min: 0, max: 16, distinct: true, sorted: true}}}
  - {size: 16, generate: {nums: {length: 16, min: 0, max: 32, distinct: true, sorted: true}}}
  - {size: 32, generate: {nums: {length: 32, min: 0, max: 64, distinct: true, sorted: true}}}
  - {size: 64, generate: {nums: {length: 64, min: 0, max: 128, distinct: true, sorted: true}}}
  - {size: 125, generate: {nums: {length: 125, min: 0, max: 250, distinct: true, sorted: true}}}
  - {size: 250, generate: {nums: {length: 250, min: 0, max: 500, distinct: true, sorted: true}}}
  - {size: 500, generate: {nums: {length: 500, min: 0, max: 1000, distinct: true, sorted: true}}}
  - {size: 1000, generate: {nums: {length: 1000, min: 0, max: 2000, distinct: true, sorted: true}}}
  - {size: 2000, generate: {nums: {length: 2000, min: 0, max: 4000, distinct: true, sorted: true}}}
  - {size: 4000, generate: {nums: {length: 4000, min: 0, max: 8000, distinct: true, sorted: true}}}
