# One path winds through every cell, and each step down is a shortcut, so there are very many paths.
cases:
  - {size: 2, variables: {m: 2}, make: snake}
  - {size: 4, variables: {m: 4}, make: snake}
  - {size: 8, variables: {m: 8}, make: snake}
  - {size: 16, variables: {m: 16}, make: snake}
  - {size: 32, variables: {m: 32}, make: snake}
  - {size: 64, variables: {m: 64}, make: snake}
  - {size: 125, variables: {m: 125}, make: snake}
