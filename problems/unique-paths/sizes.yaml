# One side stays at 3, or the answer would not fit 32 bits. The other stops at 1,000, beyond which
# the factorials of the closed formula are slow to work out.
cases:
  - {size: 16, variables: {m: 3}, input: {m: 3, n: 16}}
  - {size: 32, variables: {m: 3}, input: {m: 3, n: 32}}
  - {size: 64, variables: {m: 3}, input: {m: 3, n: 64}}
  - {size: 125, variables: {m: 3}, input: {m: 3, n: 125}}
  - {size: 250, variables: {m: 3}, input: {m: 3, n: 250}}
  - {size: 500, variables: {m: 3}, input: {m: 3, n: 500}}
  - {size: 1000, variables: {m: 3}, input: {m: 3, n: 1000}}
ladders:
  # The same grids, on their side.
  - climbs: m
    about: with three columns
    cases:
      - {size: 16, variables: {n: 3}, input: {m: 16, n: 3}}
      - {size: 32, variables: {n: 3}, input: {m: 32, n: 3}}
      - {size: 64, variables: {n: 3}, input: {m: 64, n: 3}}
      - {size: 125, variables: {n: 3}, input: {m: 125, n: 3}}
      - {size: 250, variables: {n: 3}, input: {m: 250, n: 3}}
      - {size: 500, variables: {n: 3}, input: {m: 500, n: 3}}
      - {size: 1000, variables: {n: 3}, input: {m: 1000, n: 3}}
