cases:
  - {size: 4, generate: {matrix: {length: 4, inner_length: 4, min: -1000, max: 1000}}}
  - {size: 8, generate: {matrix: {length: 8, inner_length: 8, min: -1000, max: 1000}}}
  - {size: 16, generate: {matrix: {length: 16, inner_length: 16, min: -1000, max: 1000}}}
  - {size: 32, generate: {matrix: {length: 32, inner_length: 32, min: -1000, max: 1000}}}
  - {size: 64, generate: {matrix: {length: 64, inner_length: 64, min: -1000, max: 1000}}}
  - {size: 128, generate: {matrix: {length: 128, inner_length: 128, min: -1000, max: 1000}}}
  - {size: 256, generate: {matrix: {length: 256, inner_length: 256, min: -1000, max: 1000}}}
