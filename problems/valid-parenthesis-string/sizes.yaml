# Every choice of stars fails, and only at the last character.
cases:
  - {size: 16, make: left open}
  - {size: 32, make: left open}
  - {size: 64, make: left open}
  - {size: 125, make: left open}
  - {size: 250, make: left open}
  - {size: 500, make: left open}
  - {size: 1000, make: left open}
  - {size: 2000, make: left open}
  - {size: 4000, make: left open}
  - {size: 8000, make: left open}
  - {size: 16000, make: left open}
  - {size: 32000, make: left open}
  - {size: 64000, make: left open}
ladders:
  # Most brackets are far from their partners.
  - climbs: n
    about: on nested brackets
    cases:
      - {size: 64, make: nested}
      - {size: 128, make: nested}
      - {size: 256, make: nested}
      - {size: 512, make: nested}
      - {size: 1024, make: nested}
      - {size: 2048, make: nested}
      - {size: 4096, make: nested}
      - {size: 8192, make: nested}
      - {size: 16000, make: nested}
