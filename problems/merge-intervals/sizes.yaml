# The intervals are shuffled, and none overlap.
cases:
  - {size: 125, make: points}
  - {size: 250, make: points}
  - {size: 500, make: points}
  - {size: 1000, make: points}
  - {size: 2000, make: points}
  - {size: 4000, make: points}
  - {size: 8000, make: points}
  - {size: 16000, make: points}
