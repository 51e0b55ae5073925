# Water from any cell of the floor spreads over all of it.
cases:
  - {size: 5, variables: {m: 5}, make: basin}
  - {size: 7, variables: {m: 7}, make: basin}
  - {size: 10, variables: {m: 10}, make: basin}
  - {size: 15, variables: {m: 15}, make: basin}
  - {size: 22, variables: {m: 22}, make: basin}
  - {size: 31, variables: {m: 31}, make: basin}
  - {size: 44, variables: {m: 44}, make: basin}
  - {size: 63, variables: {m: 63}, make: basin}
  - {size: 89, variables: {m: 89}, make: basin}
  - {size: 125, variables: {m: 125}, make: basin}
