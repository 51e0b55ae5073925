# Every star can take any share of the letters, and the last letter fits none.
cases:
  - {size: 4, variables: {m: 4}, make: stars}
  - {size: 8, variables: {m: 8}, make: stars}
  - {size: 16, variables: {m: 16}, make: stars}
  - {size: 32, variables: {m: 32}, make: stars}
  - {size: 64, variables: {m: 64}, make: stars}
  - {size: 128, variables: {m: 128}, make: stars}
  - {size: 256, variables: {m: 256}, make: stars}
