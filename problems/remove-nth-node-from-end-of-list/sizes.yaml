# The node to remove is in the middle.
cases:
  - {size: 500, generate: {head: {length: 500, min: 0, max: 100}, n: {min: 250, max: 250}}}
  - {size: 1000, generate: {head: {length: 1000, min: 0, max: 100}, n: {min: 500, max: 500}}}
  - {size: 2000, generate: {head: {length: 2000, min: 0, max: 100}, n: {min: 1000, max: 1000}}}
  - {size: 4000, generate: {head: {length: 4000, min: 0, max: 100}, n: {min: 2000, max: 2000}}}
  - {size: 8000, generate: {head: {length: 8000, min: 0, max: 100}, n: {min: 4000, max: 4000}}}
  - {size: 16000, generate: {head: {length: 16000, min: 0, max: 100}, n: {min: 8000, max: 8000}}}
  - {size: 32000, generate: {head: {length: 32000, min: 0, max: 100}, n: {min: 16000, max: 16000}}}
  - {size: 64000, generate: {head: {length: 64000, min: 0, max: 100}, n: {min: 32000, max: 32000}}}
