# There is no zero at which a search could stop.
cases:
  - {size: 64, make: mostly ones}
  - {size: 125, make: mostly ones}
  - {size: 250, make: mostly ones}
  - {size: 500, make: mostly ones}
  - {size: 1000, make: mostly ones}
  - {size: 2000, make: mostly ones}
  - {size: 4000, make: mostly ones}
  - {size: 8000, make: mostly ones}
  - {size: 16000, make: mostly ones}
  - {size: 32000, make: mostly ones}
