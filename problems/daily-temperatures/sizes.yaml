cases:
  - {size: 250, make: cooling}
  - {size: 500, make: cooling}
  - {size: 1000, make: cooling}
  - {size: 2000, make: cooling}
  - {size: 4000, make: cooling}
  - {size: 8000, make: cooling}
  - {size: 16000, make: cooling}
  - {size: 32000, make: cooling}
  - {size: 64000, make: cooling}
