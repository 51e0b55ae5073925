# There are no zeros, which could be left out.
cases:
  - {size: 5, generate: {nums: {length: 5, min: 1, max: 100}}}
  - {size: 10, generate: {nums: {length: 10, min: 1, max: 100}}}
  - {size: 20, generate: {nums: {length: 20, min: 1, max: 100}}}
  - {size: 40, generate: {nums: {length: 40, min: 1, max: 100}}}
  - {size: 80, generate: {nums: {length: 80, min: 1, max: 100}}}
  - {size: 160, generate: {nums: {length: 160, min: 1, max: 100}}}
