# Half of the cells are 0, which is the worst case for clearing two lines at each.
cases:
  - {size: 4, variables: {m: 4}, generate: {matrix: {length: 4, inner_length: 4, min: 0, max: 1}}}
  - {size: 8, variables: {m: 8}, generate: {matrix: {length: 8, inner_length: 8, min: 0, max: 1}}}
  - {size: 16, variables: {m: 16}, generate: {matrix: {length: 16, inner_length: 16, min: 0, max: 1}}}
  - {size: 32, variables: {m: 32}, generate: {matrix: {length: 32, inner_length: 32, min: 0, max: 1}}}
  - {size: 64, variables: {m: 64}, generate: {matrix: {length: 64, inner_length: 64, min: 0, max: 1}}}
  - {size: 125, variables: {m: 125}, generate: {matrix: {length: 125, inner_length: 125, min: 0, max: 1}}}
  - {size: 250, variables: {m: 250}, generate: {matrix: {length: 250, inner_length: 250, min: 0, max: 1}}}
  - {size: 400, variables: {m: 400}, generate: {matrix: {length: 400, inner_length: 400, min: 0, max: 1}}}
