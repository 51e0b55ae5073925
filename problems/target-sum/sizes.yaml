# The 2ⁿ choices of signs far outgrow n·s, and n stops where every count still fits 32 bits.
cases:
  - {size: 6, variables: {s: 36}, make: odd numbers}
  - {size: 8, variables: {s: 64}, make: odd numbers}
  - {size: 10, variables: {s: 100}, make: odd numbers}
  - {size: 12, variables: {s: 144}, make: odd numbers}
  - {size: 14, variables: {s: 196}, make: odd numbers}
  - {size: 16, variables: {s: 256}, make: odd numbers}
  - {size: 18, variables: {s: 324}, make: odd numbers}
  - {size: 20, variables: {s: 400}, make: odd numbers}
  - {size: 22, variables: {s: 484}, make: odd numbers}
  - {size: 24, variables: {s: 576}, make: odd numbers}
  - {size: 26, variables: {s: 676}, make: odd numbers}
  - {size: 28, variables: {s: 784}, make: odd numbers}
  - {size: 30, variables: {s: 900}, make: odd numbers}
