# One island fills the grid.
cases:
  - {size: 5, variables: {m: 5}, generate: {grid: {length: 5, inner_length: 5, alphabet: '1'}}}
  - {size: 7, variables: {m: 7}, generate: {grid: {length: 7, inner_length: 7, alphabet: '1'}}}
  - {size: 10, variables: {m: 10}, generate: {grid: {length: 10, inner_length: 10, alphabet: '1'}}}
  - {size: 15, variables: {m: 15}, generate: {grid: {length: 15, inner_length: 15, alphabet: '1'}}}
  - {size: 22, variables: {m: 22}, generate: {grid: {length: 22, inner_length: 22, alphabet: '1'}}}
  - {size: 31, variables: {m: 31}, generate: {grid: {length: 31, inner_length: 31, alphabet: '1'}}}
  - {size: 44, variables: {m: 44}, generate: {grid: {length: 44, inner_length: 44, alphabet: '1'}}}
  - {size: 63, variables: {m: 63}, generate: {grid: {length: 63, inner_length: 63, alphabet: '1'}}}
  - {size: 89, variables: {m: 89}, generate: {grid: {length: 89, inner_length: 89, alphabet: '1'}}}
  - {size: 125, variables: {m: 125}, generate: {grid: {length: 125, inner_length: 125, alphabet: '1'}}}

ladders:
  # There are many islands, so work on the whole grid for each one shows.
  - climbs: n
    about: on a square grid of small islands
    cases:
      - {size: 5, variables: {m: 5}, make: chequered}
      - {size: 7, variables: {m: 7}, make: chequered}
      - {size: 10, variables: {m: 10}, make: chequered}
      - {size: 15, variables: {m: 15}, make: chequered}
      - {size: 22, variables: {m: 22}, make: chequered}
      - {size: 31, variables: {m: 31}, make: chequered}
      - {size: 44, variables: {m: 44}, make: chequered}
      - {size: 63, variables: {m: 63}, make: chequered}
      - {size: 89, variables: {m: 89}, make: chequered}
      - {size: 125, variables: {m: 125}, make: chequered}
