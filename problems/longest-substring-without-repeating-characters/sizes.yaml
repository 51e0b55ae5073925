# All 95 characters come in turn, so every window is as long as it can be.
cases:
  - {size: 128, variables: {a: 95}, make: cycle}
  - {size: 256, variables: {a: 95}, make: cycle}
  - {size: 512, variables: {a: 95}, make: cycle}
  - {size: 1000, variables: {a: 95}, make: cycle}
  - {size: 2000, variables: {a: 95}, make: cycle}
  - {size: 4000, variables: {a: 95}, make: cycle}
  - {size: 8000, variables: {a: 95}, make: cycle}
  - {size: 16000, variables: {a: 95}, make: cycle}
  - {size: 32000, variables: {a: 95}, make: cycle}
  - {size: 64000, variables: {a: 95}, make: cycle}

ladders:
  # A window is no longer than the alphabet, so only here does reading it again cost more and more.
  - climbs: n
    about: when the alphabet grows with n
    cases:
      - {size: 300, variables: {a: 3}, make: growing cycle}
      - {size: 600, variables: {a: 6}, make: growing cycle}
      - {size: 1200, variables: {a: 12}, make: growing cycle}
      - {size: 2400, variables: {a: 24}, make: growing cycle}
      - {size: 4800, variables: {a: 48}, make: growing cycle}
      - {size: 9500, variables: {a: 95}, make: growing cycle}
