# Half of the calls set one key, and the rest ask about it.
cases:
  - {size: 250, make: one key}
  - {size: 500, make: one key}
  - {size: 1000, make: one key}
  - {size: 2000, make: one key}
  - {size: 4000, make: one key}
  - {size: 8000, make: one key}
  - {size: 16000, make: one key}
  - {size: 32000, make: one key}
