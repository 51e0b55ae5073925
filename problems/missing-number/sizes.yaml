# The list is shuffled and lacks n, which is sought last. At twice the last size, n·(n + 1) would
# not fit an int.
cases:
  - {size: 64, make: top missing}
  - {size: 125, make: top missing}
  - {size: 250, make: top missing}
  - {size: 500, make: top missing}
  - {size: 1000, make: top missing}
  - {size: 2000, make: top missing}
  - {size: 4000, make: top missing}
  - {size: 8000, make: top missing}
  - {size: 16000, make: top missing}
  - {size: 32000, make: top missing}
