# The heights fall to the middle and rise again, so both walls are far away and the water is deep.
cases:
  - {size: 64, make: valley}
  - {size: 128, make: valley}
  - {size: 256, make: valley}
  - {size: 512, make: valley}
  - {size: 1000, make: valley}
  - {size: 2000, make: valley}
  - {size: 4000, make: valley}
  - {size: 8000, make: valley}
  - {size: 16000, make: valley}
  - {size: 32000, make: valley}
  - {size: 64000, make: valley}

ladders:
  # A search for the next bar that is as tall runs to the end.
  - climbs: n
    about: on falling bars
    cases:
      - {size: 64, make: descent}
      - {size: 128, make: descent}
      - {size: 256, make: descent}
      - {size: 512, make: descent}
      - {size: 1000, make: descent}
      - {size: 2000, make: descent}
      - {size: 4000, make: descent}
      - {size: 8000, make: descent}
      - {size: 16000, make: descent}
