# One region fills the inside, and reaches the border at a single cell.
cases:
  - {size: 4, variables: {m: 4}, make: one gap}
  - {size: 8, variables: {m: 8}, make: one gap}
  - {size: 16, variables: {m: 16}, make: one gap}
  - {size: 32, variables: {m: 32}, make: one gap}
  - {size: 64, variables: {m: 64}, make: one gap}
  - {size: 128, variables: {m: 128}, make: one gap}
  - {size: 256, variables: {m: 256}, make: one gap}
