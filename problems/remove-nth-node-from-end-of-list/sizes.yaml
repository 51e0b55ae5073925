# The node to remove is in the middle, far from both ends.
cases:
  - {size: 64, generate: {head: {length: 64, min: 0, max: 100}, n: {min: 32, max: 32}}}
  - {size: 128, generate: {head: {length: 128, min: 0, max: 100}, n: {min: 64, max: 64}}}
  - {size: 256, generate: {head: {length: 256, min: 0, max: 100}, n: {min: 128, max: 128}}}
  - {size: 512, generate: {head: {length: 512, min: 0, max: 100}, n: {min: 256, max: 256}}}
  - {size: 1000, generate: {head: {length: 1000, min: 0, max: 100}, n: {min: 500, max: 500}}}
  - {size: 2000, generate: {head: {length: 2000, min: 0, max: 100}, n: {min: 1000, max: 1000}}}
  - {size: 4000, generate: {head: {length: 4000, min: 0, max: 100}, n: {min: 2000, max: 2000}}}
  - {size: 8000, generate: {head: {length: 8000, min: 0, max: 100}, n: {min: 4000, max: 4000}}}
  - {size: 16000, generate: {head: {length: 16000, min: 0, max: 100}, n: {min: 8000, max: 8000}}}
