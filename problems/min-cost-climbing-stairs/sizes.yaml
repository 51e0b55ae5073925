cases:
  - {size: 500, generate: {cost: {length: 500, min: 0, max: 999}}}
  - {size: 1000, generate: {cost: {length: 1000, min: 0, max: 999}}}
  - {size: 2000, generate: {cost: {length: 2000, min: 0, max: 999}}}
  - {size: 4000, generate: {cost: {length: 4000, min: 0, max: 999}}}
  - {size: 8000, generate: {cost: {length: 8000, min: 0, max: 999}}}
  - {size: 16000, generate: {cost: {length: 16000, min: 0, max: 999}}}
  - {size: 32000, generate: {cost: {length: 32000, min: 0, max: 999}}}
  - {size: 64000, generate: {cost: {length: 64000, min: 0, max: 999}}}
