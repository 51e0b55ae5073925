# All the values make one run, and come in no order.
cases:
  - {size: 64, make: one run}
  - {size: 128, make: one run}
  - {size: 256, make: one run}
  - {size: 512, make: one run}
  - {size: 1000, make: one run}
  - {size: 2000, make: one run}
  - {size: 4000, make: one run}
  - {size: 8000, make: one run}
  - {size: 16000, make: one run}
  - {size: 32000, make: one run}
  - {size: 64000, make: one run}

ladders:
  # Half of the list is the start of one long run, which must be counted only once.
  - climbs: n
    about: when the start of a run repeats
    cases:
      - {size: 64, make: repeated start}
      - {size: 128, make: repeated start}
      - {size: 256, make: repeated start}
      - {size: 512, make: repeated start}
      - {size: 1000, make: repeated start}
      - {size: 2000, make: repeated start}
      - {size: 4000, make: repeated start}
      - {size: 8000, make: repeated start}
      - {size: 16000, make: repeated start}
