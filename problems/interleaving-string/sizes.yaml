# Every pair of prefixes fits, until the last two letters.
cases:
  - {size: 4, variables: {m: 4}, make: late swap}
  - {size: 8, variables: {m: 8}, make: late swap}
  - {size: 16, variables: {m: 16}, make: late swap}
  - {size: 32, variables: {m: 32}, make: late swap}
  - {size: 64, variables: {m: 64}, make: late swap}
  - {size: 128, variables: {m: 128}, make: late swap}
  - {size: 256, variables: {m: 256}, make: late swap}
  - {size: 512, variables: {m: 512}, make: late swap}
