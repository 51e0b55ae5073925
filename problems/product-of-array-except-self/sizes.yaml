# No value is 0, so no product ends early. Nearly all are 1 or -1, so that the products fit.
cases:
  - {size: 64, make: mostly ones}
  - {size: 128, make: mostly ones}
  - {size: 256, make: mostly ones}
  - {size: 512, make: mostly ones}
  - {size: 1000, make: mostly ones}
  - {size: 2000, make: mostly ones}
  - {size: 4000, make: mostly ones}
  - {size: 8000, make: mostly ones}
  - {size: 16000, make: mostly ones}
  - {size: 32000, make: mostly ones}
  - {size: 64000, make: mostly ones}
