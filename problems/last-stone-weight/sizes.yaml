cases:
  - {size: 125, generate: {stones: {length: 125, min: 1, max: 1000}}}
  - {size: 250, generate: {stones: {length: 250, min: 1, max: 1000}}}
  - {size: 500, generate: {stones: {length: 500, min: 1, max: 1000}}}
  - {size: 1000, generate: {stones: {length: 1000, min: 1, max: 1000}}}
  - {size: 2000, generate: {stones: {length: 2000, min: 1, max: 1000}}}
  - {size: 4000, generate: {stones: {length: 4000, min: 1, max: 1000}}}
  - {size: 8000, generate: {stones: {length: 8000, min: 1, max: 1000}}}
  - {size: 16000, generate: {stones: {length: 16000, min: 1, max: 1000}}}
  - {size: 32000, generate: {stones: {length: 32000, min: 1, max: 1000}}}
