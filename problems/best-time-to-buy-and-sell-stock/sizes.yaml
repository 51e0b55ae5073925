# New lows keep coming, so few days to buy can be skipped.
cases:
  - {size: 64, make: decline}
  - {size: 128, make: decline}
  - {size: 256, make: decline}
  - {size: 512, make: decline}
  - {size: 1000, make: decline}
  - {size: 2000, make: decline}
  - {size: 4000, make: decline}
  - {size: 8000, make: decline}
  - {size: 16000, make: decline}
  - {size: 32000, make: decline}
  - {size: 64000, make: decline}
