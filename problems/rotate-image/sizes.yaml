# The work does not depend on the numbers.
cases:
  - {size: 4, generate: {matrix: {length: 4, inner_length: 4, min: -1000, max: 1000}}}
  - {size: 8, generate: {matrix: {length: 8, inner_length: 8, min: -1000, max: 1000}}}
  - {size: 16, generate: {matrix: {length: 16, inner_length: 16, min: -1000, max: 1000}}}
  - {size: 32, generate: {matrix: {length: 32, inner_length: 32, min: -1000, max: 1000}}}
  - {size: 64, generate: {matrix: {length: 64, inner_length: 64, min: -1000, max: 1000}}}
  - {size: 125, generate: {matrix: {length: 125, inner_length: 125, min: -1000, max: 1000}}}
  - {size: 250, generate: {matrix: {length: 250, inner_length: 250, min: -1000, max: 1000}}}
