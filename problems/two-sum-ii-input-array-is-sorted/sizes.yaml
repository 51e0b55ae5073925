# The pair is the last two elements, so no earlier sum reaches the target.
cases:
  - {size: 64, make: last pair}
  - {size: 128, make: last pair}
  - {size: 256, make: last pair}
  - {size: 512, make: last pair}
  - {size: 1000, make: last pair}
  - {size: 2000, make: last pair}
  - {size: 4000, make: last pair}
  - {size: 8000, make: last pair}
  - {size: 16000, make: last pair}
  - {size: 32000, make: last pair}
  - {size: 64000, make: last pair}
