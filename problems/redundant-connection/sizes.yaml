# One path grows, and only the last edge closes it.
cases:
  - {size: 125, make: ring}
  - {size: 250, make: ring}
  - {size: 500, make: ring}
  - {size: 1000, make: ring}
  - {size: 2000, make: ring}
  - {size: 4000, make: ring}
  - {size: 8000, make: ring}
  - {size: 16000, make: ring}
  - {size: 32000, make: ring}
