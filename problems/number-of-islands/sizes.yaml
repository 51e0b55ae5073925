# One island fills the grid.
cases:
  - {size: 3, variables: {m: 3}, generate: {grid: {length: 3, inner_length: 3, alphabet: "1"}}}
  - {size: 6, variables: {m: 6}, generate: {grid: {length: 6, inner_length: 6, alphabet: "1"}}}
  - {size: 12, variables: {m: 12}, generate: {grid: {length: 12, inner_length: 12, alphabet: "1"}}}
  - {size: 24, variables: {m: 24}, generate: {grid: {length: 24, inner_length: 24, alphabet: "1"}}}
  - {size: 48, variables: {m: 48}, generate: {grid: {length: 48, inner_length: 48, alphabet: "1"}}}
  - {size: 96, variables: {m: 96}, generate: {grid: {length: 96, inner_length: 96, alphabet: "1"}}}
  - {size: 192, variables: {m: 192}, generate: {grid: {length: 192, inner_length: 192, alphabet: "1"}}}
