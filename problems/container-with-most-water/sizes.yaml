# The heights rise, so the left pointer takes every step and few walls can be skipped.
cases:
  - {size: 125, generate: {height: {length: 125, min: 0, max: 10000, sorted: true}}}
  - {size: 250, generate: {height: {length: 250, min: 0, max: 10000, sorted: true}}}
  - {size: 500, generate: {height: {length: 500, min: 0, max: 10000, sorted: true}}}
  - {size: 1000, generate: {height: {length: 1000, min: 0, max: 10000, sorted: true}}}
  - {size: 2000, generate: {height: {length: 2000, min: 0, max: 10000, sorted: true}}}
  - {size: 4000, generate: {height: {length: 4000, min: 0, max: 10000, sorted: true}}}
  - {size: 8000, generate: {height: {length: 8000, min: 0, max: 10000, sorted: true}}}
  - {size: 16000, generate: {height: {length: 16000, min: 0, max: 10000, sorted: true}}}
  - {size: 32000, generate: {height: {length: 32000, min: 0, max: 10000, sorted: true}}}
