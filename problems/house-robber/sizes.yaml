# The work does not depend on the amounts. A recursion goes n calls deep, so n stops at 16,000.
cases:
  - {size: 64, generate: {nums: {length: 64, min: 0, max: 400}}}
  - {size: 125, generate: {nums: {length: 125, min: 0, max: 400}}}
  - {size: 250, generate: {nums: {length: 250, min: 0, max: 400}}}
  - {size: 500, generate: {nums: {length: 500, min: 0, max: 400}}}
  - {size: 1000, generate: {nums: {length: 1000, min: 0, max: 400}}}
  - {size: 2000, generate: {nums: {length: 2000, min: 0, max: 400}}}
  - {size: 4000, generate: {nums: {length: 4000, min: 0, max: 400}}}
  - {size: 8000, generate: {nums: {length: 8000, min: 0, max: 400}}}
  - {size: 16000, generate: {nums: {length: 16000, min: 0, max: 400}}}
