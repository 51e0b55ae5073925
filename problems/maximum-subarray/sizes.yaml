# The work does not depend on the numbers.
cases:
  - {size: 64, generate: {nums: {length: 64, min: -10000, max: 10000}}}
  - {size: 125, generate: {nums: {length: 125, min: -10000, max: 10000}}}
  - {size: 250, generate: {nums: {length: 250, min: -10000, max: 10000}}}
  - {size: 500, generate: {nums: {length: 500, min: -10000, max: 10000}}}
  - {size: 1000, generate: {nums: {length: 1000, min: -10000, max: 10000}}}
  - {size: 2000, generate: {nums: {length: 2000, min: -10000, max: 10000}}}
  - {size: 4000, generate: {nums: {length: 4000, min: -10000, max: 10000}}}
  - {size: 8000, generate: {nums: {length: 8000, min: -10000, max: 10000}}}
  - {size: 16000, generate: {nums: {length: 16000, min: -10000, max: 10000}}}
  - {size: 32000, generate: {nums: {length: 32000, min: -10000, max: 10000}}}
  - {size: 64000, generate: {nums: {length: 64000, min: -10000, max: 10000}}}
