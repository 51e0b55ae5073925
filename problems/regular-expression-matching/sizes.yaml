# Every star can take any share of the letters, and the last letter fits none. The first steps are
# short, for a search with no memo.
cases:
  - {size: 4, variables: {m: 4}, make: stars}
  - {size: 6, variables: {m: 6}, make: stars}
  - {size: 8, variables: {m: 8}, make: stars}
  - {size: 10, variables: {m: 10}, make: stars}
  - {size: 12, variables: {m: 12}, make: stars}
  - {size: 14, variables: {m: 14}, make: stars}
  - {size: 16, variables: {m: 16}, make: stars}
  - {size: 18, variables: {m: 18}, make: stars}
  - {size: 20, variables: {m: 20}, make: stars}
  - {size: 32, variables: {m: 32}, make: stars}
  - {size: 64, variables: {m: 64}, make: stars}
  - {size: 128, variables: {m: 128}, make: stars}
  - {size: 250, variables: {m: 250}, make: stars}
  - {size: 500, variables: {m: 500}, make: stars}
  - {size: 1000, variables: {m: 1000}, make: stars}
