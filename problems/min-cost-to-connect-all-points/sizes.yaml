# Every two points have a link, wherever they lie.
cases:
  - {size: 8, generate: {points: {length: 8, inner_length: 2, min: -1000000, max: 1000000, distinct: true}}}
  - {size: 16, generate: {points: {length: 16, inner_length: 2, min: -1000000, max: 1000000, distinct: true}}}
  - {size: 32, generate: {points: {length: 32, inner_length: 2, min: -1000000, max: 1000000, distinct: true}}}
  - {size: 64, generate: {points: {length: 64, inner_length: 2, min: -1000000, max: 1000000, distinct: true}}}
  - {size: 128, generate: {points: {length: 128, inner_length: 2, min: -1000000, max: 1000000, distinct: true}}}
  - {size: 256, generate: {points: {length: 256, inner_length: 2, min: -1000000, max: 1000000, distinct: true}}}
  - {size: 512, generate: {points: {length: 512, inner_length: 2, min: -1000000, max: 1000000, distinct: true}}}
