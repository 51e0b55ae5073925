# One side stays at 3, or the answer would not fit 32 bits.
cases:
  - {size: 125, variables: {m: 3}, input: {m: 3, n: 125}}
  - {size: 250, variables: {m: 3}, input: {m: 3, n: 250}}
  - {size: 500, variables: {m: 3}, input: {m: 3, n: 500}}
  - {size: 1000, variables: {m: 3}, input: {m: 3, n: 1000}}
  - {size: 2000, variables: {m: 3}, input: {m: 3, n: 2000}}
  - {size: 4000, variables: {m: 3}, input: {m: 3, n: 4000}}
  - {size: 8000, variables: {m: 3}, input: {m: 3, n: 8000}}
  - {size: 16000, variables: {m: 3}, input: {m: 3, n: 16000}}
  - {size: 32000, variables: {m: 3}, input: {m: 3, n: 32000}}

ladders:
  - climbs: m
    about: with three columns
    cases:
      - {size: 125, variables: {n: 3}, input: {m: 125, n: 3}}
      - {size: 250, variables: {n: 3}, input: {m: 250, n: 3}}
      - {size: 500, variables: {n: 3}, input: {m: 500, n: 3}}
      - {size: 1000, variables: {n: 3}, input: {m: 1000, n: 3}}
      - {size: 2000, variables: {n: 3}, input: {m: 2000, n: 3}}
      - {size: 4000, variables: {n: 3}, input: {m: 4000, n: 3}}
      - {size: 8000, variables: {n: 3}, input: {m: 8000, n: 3}}
      - {size: 16000, variables: {n: 3}, input: {m: 16000, n: 3}}
      - {size: 32000, variables: {n: 3}, input: {m: 32000, n: 3}}
