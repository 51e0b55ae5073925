# A square has the most turns for its cells.
cases:
  - {size: 5, variables: {m: 5}, generate: {matrix: {length: 5, inner_length: 5, min: -100, max: 100}}}
  - {size: 10, variables: {m: 10}, generate: {matrix: {length: 10, inner_length: 10, min: -100, max: 100}}}
  - {size: 20, variables: {m: 20}, generate: {matrix: {length: 20, inner_length: 20, min: -100, max: 100}}}
  - {size: 40, variables: {m: 40}, generate: {matrix: {length: 40, inner_length: 40, min: -100, max: 100}}}
  - {size: 80, variables: {m: 80}, generate: {matrix: {length: 80, inner_length: 80, min: -100, max: 100}}}
  - {size: 160, variables: {m: 160}, generate: {matrix: {length: 160, inner_length: 160, min: -100, max: 100}}}
  - {size: 320, variables: {m: 320}, generate: {matrix: {length: 320, inner_length: 320, min: -100, max: 100}}}
