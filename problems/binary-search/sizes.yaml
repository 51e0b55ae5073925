# The target is the last number.
cases:
  - {size: 500, make: last}
  - {size: 1000, make: last}
  - {size: 2000, make: last}
  - {size: 4000, make: last}
  - {size: 8000, make: last}
  - {size: 16000, make: last}
  - {size: 32000, make: last}
  - {size: 64000, make: last}
