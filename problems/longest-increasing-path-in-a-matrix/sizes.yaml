# Every step right or down rises, so there are very many paths.
cases:
  - {size: 2, variables: {m: 2}, make: slope}
  - {size: 4, variables: {m: 4}, make: slope}
  - {size: 8, variables: {m: 8}, make: slope}
  - {size: 16, variables: {m: 16}, make: slope}
  - {size: 32, variables: {m: 32}, make: slope}
  - {size: 64, variables: {m: 64}, make: slope}
  - {size: 128, variables: {m: 128}, make: slope}
