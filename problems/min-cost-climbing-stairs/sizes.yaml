# The work does not depend on the costs. A recursion goes n calls deep, so n stops at 16,000.
cases:
  - {size: 64, generate: {cost: {length: 64, min: 0, max: 999}}}
  - {size: 125, generate: {cost: {length: 125, min: 0, max: 999}}}
  - {size: 250, generate: {cost: {length: 250, min: 0, max: 999}}}
  - {size: 500, generate: {cost: {length: 500, min: 0, max: 999}}}
  - {size: 1000, generate: {cost: {length: 1000, min: 0, max: 999}}}
  - {size: 2000, generate: {cost: {length: 2000, min: 0, max: 999}}}
  - {size: 4000, generate: {cost: {length: 4000, min: 0, max: 999}}}
  - {size: 8000, generate: {cost: {length: 8000, min: 0, max: 999}}}
  - {size: 16000, generate: {cost: {length: 16000, min: 0, max: 999}}}
