# There are no zeros, which could be left out.
cases:
  - {size: 2, generate: {nums: {length: 2, min: 1, max: 100}}}
  - {size: 4, generate: {nums: {length: 4, min: 1, max: 100}}}
  - {size: 8, generate: {nums: {length: 8, min: 1, max: 100}}}
  - {size: 16, generate: {nums: {length: 16, min: 1, max: 100}}}
  - {size: 32, generate: {nums: {length: 32, min: 1, max: 100}}}
  - {size: 64, generate: {nums: {length: 64, min: 1, max: 100}}}
  - {size: 128, generate: {nums: {length: 128, min: 1, max: 100}}}
