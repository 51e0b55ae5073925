# The drop comes near the end.
cases:
  - {size: 500, make: late drop}
  - {size: 2000, make: late drop}
  - {size: 8000, make: late drop}
  - {size: 32000, make: late drop}
  - {size: 128000, make: late drop}
  - {size: 512000, make: late drop}
