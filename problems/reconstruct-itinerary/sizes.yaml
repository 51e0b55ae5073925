# The smallest first flight is wrong, and leads to a hub with many round trips.
# The first sizes are close, since backtracking tries every order of those trips.
cases:
  - {size: 6, make: trap}
  - {size: 8, make: trap}
  - {size: 10, make: trap}
  - {size: 12, make: trap}
  - {size: 14, make: trap}
  - {size: 16, make: trap}
  - {size: 18, make: trap}
  - {size: 20, make: trap}
  - {size: 22, make: trap}
  - {size: 24, make: trap}
  - {size: 48, make: trap}
  - {size: 96, make: trap}
  - {size: 192, make: trap}
  - {size: 384, make: trap}
  - {size: 768, make: trap}
  - {size: 1536, make: trap}
  - {size: 3072, make: trap}
  - {size: 6144, make: trap}
  - {size: 12288, make: trap}
