# The strings are anagrams, so every letter must be accounted for.
cases:
  - {size: 64, make: shuffled}
  - {size: 128, make: shuffled}
  - {size: 256, make: shuffled}
  - {size: 512, make: shuffled}
  - {size: 1000, make: shuffled}
  - {size: 2000, make: shuffled}
  - {size: 4000, make: shuffled}
  - {size: 8000, make: shuffled}
  - {size: 16000, make: shuffled}
  - {size: 32000, make: shuffled}
  - {size: 64000, make: shuffled}

ladders:
  # A search of t for each letter of s must pass nearly all that is left of t.
  - climbs: n
    about: when the letters come in opposite orders
    cases:
      - {size: 64, make: opposite orders}
      - {size: 128, make: opposite orders}
      - {size: 256, make: opposite orders}
      - {size: 512, make: opposite orders}
      - {size: 1000, make: opposite orders}
      - {size: 2000, make: opposite orders}
      - {size: 4000, make: opposite orders}
      - {size: 8000, make: opposite orders}
      - {size: 16000, make: opposite orders}
      - {size: 32000, make: opposite orders}
