# One region fills the inside, and reaches the border at a single cell.
cases:
  - {size: 5, variables: {m: 5}, make: one gap}
  - {size: 7, variables: {m: 7}, make: one gap}
  - {size: 10, variables: {m: 10}, make: one gap}
  - {size: 15, variables: {m: 15}, make: one gap}
  - {size: 22, variables: {m: 22}, make: one gap}
  - {size: 31, variables: {m: 31}, make: one gap}
  - {size: 44, variables: {m: 44}, make: one gap}
  - {size: 63, variables: {m: 63}, make: one gap}
  - {size: 89, variables: {m: 89}, make: one gap}
  - {size: 125, variables: {m: 125}, make: one gap}
