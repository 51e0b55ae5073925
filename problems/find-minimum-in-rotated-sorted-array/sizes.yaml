# The drop comes near the end.
cases:
  - {size: 500, make: late drop}
  - {size: 1000, make: late drop}
  - {size: 2000, make: late drop}
  - {size: 4000, make: late drop}
  - {size: 8000, make: late drop}
  - {size: 16000, make: late drop}
  - {size: 32000, make: late drop}
  - {size: 64000, make: late drop}
