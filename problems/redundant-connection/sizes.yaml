# Two hubs gain a leaf at a time. Unions without rank make a chain of one or the other.
cases:
  - {size: 64, make: two stars}
  - {size: 125, make: two stars}
  - {size: 250, make: two stars}
  - {size: 500, make: two stars}
  - {size: 1000, make: two stars}
  - {size: 2000, make: two stars}
  - {size: 4000, make: two stars}
  - {size: 8000, make: two stars}
  - {size: 16000, make: two stars}

ladders:
  # One path grows, and only the last edge closes it.
  - climbs: n
    about: on one long cycle
    cases:
      - {size: 64, make: ring}
      - {size: 125, make: ring}
      - {size: 250, make: ring}
      - {size: 500, make: ring}
      - {size: 1000, make: ring}
      - {size: 2000, make: ring}
      - {size: 4000, make: ring}
      - {size: 8000, make: ring}
