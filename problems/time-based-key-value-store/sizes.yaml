# Half of the calls set one key, and the rest ask about all parts of its history.
cases:
  - {size: 64, make: one key}
  - {size: 128, make: one key}
  - {size: 256, make: one key}
  - {size: 512, make: one key}
  - {size: 1000, make: one key}
  - {size: 2000, make: one key}
  - {size: 4000, make: one key}
  - {size: 8000, make: one key}
  - {size: 16000, make: one key}
  - {size: 32000, make: one key}
