# Every other day waits for the last one.
cases:
  - {size: 64, make: cooling}
  - {size: 128, make: cooling}
  - {size: 256, make: cooling}
  - {size: 512, make: cooling}
  - {size: 1000, make: cooling}
  - {size: 2000, make: cooling}
  - {size: 4000, make: cooling}
  - {size: 8000, make: cooling}
  - {size: 16000, make: cooling}
  - {size: 32000, make: cooling}
  - {size: 64000, make: cooling}
