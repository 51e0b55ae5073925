cases:
  - {size: 250, make: decline}
  - {size: 500, make: decline}
  - {size: 1000, make: decline}
  - {size: 2000, make: decline}
  - {size: 4000, make: decline}
  - {size: 8000, make: decline}
  - {size: 16000, make: decline}
  - {size: 32000, make: decline}
  - {size: 64000, make: decline}
