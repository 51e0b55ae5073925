cases:
  - {size: 250, make: middle half}
  - {size: 500, make: middle half}
  - {size: 1000, make: middle half}
  - {size: 2000, make: middle half}
  - {size: 4000, make: middle half}
  - {size: 8000, make: middle half}
  - {size: 16000, make: middle half}
  - {size: 32000, make: middle half}
