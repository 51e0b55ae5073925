# Water from any cell of the floor spreads over all of it.
cases:
  - {size: 5, variables: {m: 5}, make: basin}
  - {size: 7, variables: {m: 7}, make: basin}
  - {size: 10, variables: {m: 10}, make: basin}
  - {size: 15, variables: {m: 15}, make: basin}
  - {size: 23, variables: {m: 23}, make: basin}
  - {size: 35, variables: {m: 35}, make: basin}
  - {size: 54, variables: {m: 54}, make: basin}
  - {size: 82, variables: {m: 82}, make: basin}
  - {size: 125, variables: {m: 125}, make: basin}
