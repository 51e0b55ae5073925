# The heights rise, so the left pointer takes every step and few walls can be skipped.
cases:
  - {size: 64, generate: {height: {length: 64, min: 0, max: 10000, sorted: true}}}
  - {size: 128, generate: {height: {length: 128, min: 0, max: 10000, sorted: true}}}
  - {size: 256, generate: {height: {length: 256, min: 0, max: 10000, sorted: true}}}
  - {size: 512, generate: {height: {length: 512, min: 0, max: 10000, sorted: true}}}
  - {size: 1000, generate: {height: {length: 1000, min: 0, max: 10000, sorted: true}}}
  - {size: 2000, generate: {height: {length: 2000, min: 0, max: 10000, sorted: true}}}
  - {size: 4000, generate: {height: {length: 4000, min: 0, max: 10000, sorted: true}}}
  - {size: 8000, generate: {height: {length: 8000, min: 0, max: 10000, sorted: true}}}
  - {size: 16000, generate: {height: {length: 16000, min: 0, max: 10000, sorted: true}}}
  - {size: 32000, generate: {height: {length: 32000, min: 0, max: 10000, sorted: true}}}
