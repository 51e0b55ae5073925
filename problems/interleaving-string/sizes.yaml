# Every pair of prefixes fits, until the last two letters.
cases:
  - {size: 4, variables: {m: 4}, make: late swap}
  - {size: 8, variables: {m: 8}, make: late swap}
  - {size: 16, variables: {m: 16}, make: late swap}
  - {size: 32, variables: {m: 32}, make: late swap}
  - {size: 64, variables: {m: 64}, make: late swap}
  - {size: 125, variables: {m: 125}, make: late swap}
  - {size: 250, variables: {m: 250}, make: late swap}
  - {size: 500, variables: {m: 500}, make: late swap}
  - {size: 1000, variables: {m: 1000}, make: late swap}
