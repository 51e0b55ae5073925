# One island fills the grid.
cases:
  - {size: 2, variables: {m: 2}, generate: {grid: {length: 2, inner_length: 2, min: 1, max: 1}}}
  - {size: 4, variables: {m: 4}, generate: {grid: {length: 4, inner_length: 4, min: 1, max: 1}}}
  - {size: 8, variables: {m: 8}, generate: {grid: {length: 8, inner_length: 8, min: 1, max: 1}}}
  - {size: 16, variables: {m: 16}, generate: {grid: {length: 16, inner_length: 16, min: 1, max: 1}}}
  - {size: 32, variables: {m: 32}, generate: {grid: {length: 32, inner_length: 32, min: 1, max: 1}}}
  - {size: 64, variables: {m: 64}, generate: {grid: {length: 64, inner_length: 64, min: 1, max: 1}}}
  - {size: 128, variables: {m: 128}, generate: {grid: {length: 128, inner_length: 128, min: 1, max: 1}}}
