# The smallest first flight is wrong, and leads to a hub with many round trips.
cases:
  - {size: 8, make: trap}
  - {size: 12, make: trap}
  - {size: 16, make: trap}
  - {size: 20, make: trap}
  - {size: 40, make: trap}
  - {size: 80, make: trap}
  - {size: 160, make: trap}
  - {size: 320, make: trap}
  - {size: 640, make: trap}
  - {size: 1280, make: trap}
  - {size: 2560, make: trap}
  - {size: 5120, make: trap}
  - {size: 10240, make: trap}
