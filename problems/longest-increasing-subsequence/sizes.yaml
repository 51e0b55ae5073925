# When the list rises, every number extends all those before it, and every number is a tail.
cases:
  - {size: 250, generate: {nums: {length: 250, min: 0, max: 1000, distinct: true, sorted: true}}}
  - {size: 500, generate: {nums: {length: 500, min: 0, max: 2000, distinct: true, sorted: true}}}
  - {size: 1000, generate: {nums: {length: 1000, min: 0, max: 4000, distinct: true, sorted: true}}}
  - {size: 2000, generate: {nums: {length: 2000, min: 0, max: 8000, distinct: true, sorted: true}}}
  - {size: 4000, generate: {nums: {length: 4000, min: 0, max: 16000, distinct: true, sorted: true}}}
  - {size: 8000, generate: {nums: {length: 8000, min: 0, max: 32000, distinct: true, sorted: true}}}
  - {size: 16000, generate: {nums: {length: 16000, min: 0, max: 64000, distinct: true, sorted: true}}}
  - {size: 32000, generate: {nums: {length: 32000, min: 0, max: 128000, distinct: true, sorted: true}}}
  - {size: 64000, generate: {nums: {length: 64000, min: 0, max: 256000, distinct: true, sorted: true}}}
