# The bars rise, so each spreads to the right end.
cases:
  - {size: 250, generate: {heights: {length: 250, min: 0, max: 10000, sorted: true}}}
  - {size: 500, generate: {heights: {length: 500, min: 0, max: 10000, sorted: true}}}
  - {size: 1000, generate: {heights: {length: 1000, min: 0, max: 10000, sorted: true}}}
  - {size: 2000, generate: {heights: {length: 2000, min: 0, max: 10000, sorted: true}}}
  - {size: 4000, generate: {heights: {length: 4000, min: 0, max: 10000, sorted: true}}}
  - {size: 8000, generate: {heights: {length: 8000, min: 0, max: 10000, sorted: true}}}
  - {size: 16000, generate: {heights: {length: 16000, min: 0, max: 10000, sorted: true}}}
  - {size: 32000, generate: {heights: {length: 32000, min: 0, max: 10000, sorted: true}}}
  - {size: 64000, generate: {heights: {length: 64000, min: 0, max: 10000, sorted: true}}}
