# A square, with the target at the start of its last row.
cases:
  - {size: 4, variables: {m: 4}, make: bottom left}
  - {size: 8, variables: {m: 8}, make: bottom left}
  - {size: 16, variables: {m: 16}, make: bottom left}
  - {size: 32, variables: {m: 32}, make: bottom left}
  - {size: 64, variables: {m: 64}, make: bottom left}
  - {size: 128, variables: {m: 128}, make: bottom left}
  - {size: 256, variables: {m: 256}, make: bottom left}
