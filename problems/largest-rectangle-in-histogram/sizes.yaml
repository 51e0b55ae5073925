# The bars rise and then fall, so each spreads far, and the lowest of any range is at one end.
cases:
  - {size: 64, make: hill}
  - {size: 128, make: hill}
  - {size: 256, make: hill}
  - {size: 512, make: hill}
  - {size: 1000, make: hill}
  - {size: 2000, make: hill}
  - {size: 4000, make: hill}
  - {size: 8000, make: hill}
  - {size: 16000, make: hill}
  - {size: 32000, make: hill}
