# All the values make one run, and come in no order.
cases:
  - {size: 250, make: one run}
  - {size: 500, make: one run}
  - {size: 1000, make: one run}
  - {size: 2000, make: one run}
  - {size: 4000, make: one run}
  - {size: 8000, make: one run}
  - {size: 16000, make: one run}
  - {size: 32000, make: one run}
  - {size: 64000, make: one run}
