# Half of the cells are 0, which is the worst case for clearing two lines at each.
cases:
  - {size: 4, variables: {m: 4}, generate: {matrix: {length: 4, inner_length: 4, min: 0, max: 1}}}
  - {size: 8, variables: {m: 8}, generate: {matrix: {length: 8, inner_length: 8, min: 0, max: 1}}}
  - {size: 16, variables: {m: 16}, generate: {matrix: {length: 16, inner_length: 16, min: 0, max: 1}}}
  - {size: 32, variables: {m: 32}, generate: {matrix: {length: 32, inner_length: 32, min: 0, max: 1}}}
  - {size: 64, variables: {m: 64}, generate: {matrix: {length: 64, inner_length: 64, min: 0, max: 1}}}
  - {size: 128, variables: {m: 128}, generate: {matrix: {length: 128, inner_length: 128, min: 0, max: 1}}}
  - {size: 256, variables: {m: 256}, generate: {matrix: {length: 256, inner_length: 256, min: 0, max: 1}}}
