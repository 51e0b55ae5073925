# Water from any cell of the floor spreads over all of it.
cases:
  - {size: 3, variables: {m: 3}, make: basin}
  - {size: 6, variables: {m: 6}, make: basin}
  - {size: 12, variables: {m: 12}, make: basin}
  - {size: 24, variables: {m: 24}, make: basin}
  - {size: 48, variables: {m: 48}, make: basin}
  - {size: 96, variables: {m: 96}, make: basin}
  - {size: 192, variables: {m: 192}, make: basin}
