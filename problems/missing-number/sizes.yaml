cases:
  - {size: 500, make: top missing}
  - {size: 1000, make: top missing}
  - {size: 2000, make: top missing}
  - {size: 4000, make: top missing}
  - {size: 8000, make: top missing}
  - {size: 16000, make: top missing}
  - {size: 32000, make: top missing}
  - {size: 64000, make: top missing}
