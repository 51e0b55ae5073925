# The target is missing, and belongs just before the last number.
cases:
  - {size: 500, make: missing}
  - {size: 2000, make: missing}
  - {size: 8000, make: missing}
  - {size: 32000, make: missing}
  - {size: 128000, make: missing}
  - {size: 512000, make: missing}
