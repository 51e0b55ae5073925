# The stack keeps growing, and its minimum is asked for after each pop.
cases:
  - {size: 500, generate: {calls: {length: 500, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
  - {size: 1000, generate: {calls: {length: 1000, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
  - {size: 2000, generate: {calls: {length: 2000, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
  - {size: 4000, generate: {calls: {length: 4000, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
  - {size: 8000, generate: {calls: {length: 8000, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
  - {size: 16000, generate: {calls: {length: 16000, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
  - {size: 32000, generate: {calls: {length: 32000, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
  - {size: 64000, generate: {calls: {length: 64000, repeat: [push, push, pop, getMin]}, val: {min: -1000000, max: 1000000}}}
