# All 95 characters come in turn, so every window is as long as it can be.
cases:
  - {size: 500, variables: {a: 95}, make: cycle}
  - {size: 1000, variables: {a: 95}, make: cycle}
  - {size: 2000, variables: {a: 95}, make: cycle}
  - {size: 4000, variables: {a: 95}, make: cycle}
  - {size: 8000, variables: {a: 95}, make: cycle}
  - {size: 16000, variables: {a: 95}, make: cycle}
  - {size: 32000, variables: {a: 95}, make: cycle}
  - {size: 64000, variables: {a: 95}, make: cycle}
