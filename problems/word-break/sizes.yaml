# Every place can be reached but the end.
cases:
  - {size: 125, variables: {m: 12, k: 8}, make: all growing}
  - {size: 250, variables: {m: 25, k: 10}, make: all growing}
  - {size: 500, variables: {m: 50, k: 12}, make: all growing}
  - {size: 1000, variables: {m: 100, k: 14}, make: all growing}
  - {size: 2000, variables: {m: 200, k: 16}, make: all growing}
  - {size: 4000, variables: {m: 400, k: 18}, make: all growing}
  - {size: 8000, variables: {m: 800, k: 20}, make: all growing}
