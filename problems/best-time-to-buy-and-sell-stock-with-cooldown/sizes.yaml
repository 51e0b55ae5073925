# The work does not depend on the prices.
cases:
  - {size: 250, generate: {prices: {length: 250, min: 0, max: 1000}}}
  - {size: 500, generate: {prices: {length: 500, min: 0, max: 1000}}}
  - {size: 1000, generate: {prices: {length: 1000, min: 0, max: 1000}}}
  - {size: 2000, generate: {prices: {length: 2000, min: 0, max: 1000}}}
  - {size: 4000, generate: {prices: {length: 4000, min: 0, max: 1000}}}
  - {size: 8000, generate: {prices: {length: 8000, min: 0, max: 1000}}}
  - {size: 16000, generate: {prices: {length: 16000, min: 0, max: 1000}}}
  - {size: 32000, generate: {prices: {length: 32000, min: 0, max: 1000}}}
  - {size: 64000, generate: {prices: {length: 64000, min: 0, max: 1000}}}
