# The stack keeps growing. Every other pop takes its minimum, which is then asked for.
cases:
  - {size: 128, make: lost minimum}
  - {size: 256, make: lost minimum}
  - {size: 512, make: lost minimum}
  - {size: 1000, make: lost minimum}
  - {size: 2000, make: lost minimum}
  - {size: 4000, make: lost minimum}
  - {size: 8000, make: lost minimum}
  - {size: 16000, make: lost minimum}
  - {size: 32000, make: lost minimum}
  - {size: 64000, make: lost minimum}
