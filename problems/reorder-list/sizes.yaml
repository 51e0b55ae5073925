# Only the length matters: half of the nodes come from the far end.
cases:
  - {size: 64, generate: {head: {length: 64, min: 1, max: 1000}}}
  - {size: 128, generate: {head: {length: 128, min: 1, max: 1000}}}
  - {size: 256, generate: {head: {length: 256, min: 1, max: 1000}}}
  - {size: 512, generate: {head: {length: 512, min: 1, max: 1000}}}
  - {size: 1000, generate: {head: {length: 1000, min: 1, max: 1000}}}
  - {size: 2000, generate: {head: {length: 2000, min: 1, max: 1000}}}
  - {size: 4000, generate: {head: {length: 4000, min: 1, max: 1000}}}
  - {size: 8000, generate: {head: {length: 8000, min: 1, max: 1000}}}
  - {size: 16000, generate: {head: {length: 16000, min: 1, max: 1000}}}
  - {size: 32000, generate: {head: {length: 32000, min: 1, max: 1000}}}
