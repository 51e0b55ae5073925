# The work does not depend on the prices. A recursion goes n calls deep, so n stops at 16,000.
cases:
  - {size: 64, generate: {prices: {length: 64, min: 0, max: 1000}}}
  - {size: 125, generate: {prices: {length: 125, min: 0, max: 1000}}}
  - {size: 250, generate: {prices: {length: 250, min: 0, max: 1000}}}
  - {size: 500, generate: {prices: {length: 500, min: 0, max: 1000}}}
  - {size: 1000, generate: {prices: {length: 1000, min: 0, max: 1000}}}
  - {size: 2000, generate: {prices: {length: 2000, min: 0, max: 1000}}}
  - {size: 4000, generate: {prices: {length: 4000, min: 0, max: 1000}}}
  - {size: 8000, generate: {prices: {length: 8000, min: 0, max: 1000}}}
  - {size: 16000, generate: {prices: {length: 16000, min: 0, max: 1000}}}
