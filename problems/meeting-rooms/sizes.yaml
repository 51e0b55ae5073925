# With no clash, nothing can stop early.
cases:
  - {size: 64, make: no clash}
  - {size: 125, make: no clash}
  - {size: 250, make: no clash}
  - {size: 500, make: no clash}
  - {size: 1000, make: no clash}
  - {size: 2000, make: no clash}
  - {size: 4000, make: no clash}
  - {size: 8000, make: no clash}
  - {size: 16000, make: no clash}
