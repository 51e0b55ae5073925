# A turn removes at most two stones, so there are at least n/2 turns.
cases:
  - {size: 64, generate: {stones: {length: 64, min: 1, max: 1000}}}
  - {size: 128, generate: {stones: {length: 128, min: 1, max: 1000}}}
  - {size: 256, generate: {stones: {length: 256, min: 1, max: 1000}}}
  - {size: 512, generate: {stones: {length: 512, min: 1, max: 1000}}}
  - {size: 1000, generate: {stones: {length: 1000, min: 1, max: 1000}}}
  - {size: 2000, generate: {stones: {length: 2000, min: 1, max: 1000}}}
  - {size: 4000, generate: {stones: {length: 4000, min: 1, max: 1000}}}
  - {size: 8000, generate: {stones: {length: 8000, min: 1, max: 1000}}}
  - {size: 16000, generate: {stones: {length: 16000, min: 1, max: 1000}}}
  - {size: 32000, generate: {stones: {length: 32000, min: 1, max: 1000}}}
