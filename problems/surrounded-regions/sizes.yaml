# One region fills the inside, and reaches the border at a single cell.
cases:
  - {size: 5, variables: {m: 5}, make: one gap}
  - {size: 7, variables: {m: 7}, make: one gap}
  - {size: 10, variables: {m: 10}, make: one gap}
  - {size: 15, variables: {m: 15}, make: one gap}
  - {size: 23, variables: {m: 23}, make: one gap}
  - {size: 35, variables: {m: 35}, make: one gap}
  - {size: 54, variables: {m: 54}, make: one gap}
  - {size: 82, variables: {m: 82}, make: one gap}
  - {size: 125, variables: {m: 125}, make: one gap}
