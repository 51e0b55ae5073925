# One path leads through every index, and the two equal numbers come last.
cases:
  - {size: 64, make: one path}
  - {size: 128, make: one path}
  - {size: 256, make: one path}
  - {size: 512, make: one path}
  - {size: 1000, make: one path}
  - {size: 2000, make: one path}
  - {size: 4000, make: one path}
  - {size: 8000, make: one path}
  - {size: 16000, make: one path}
  - {size: 32000, make: one path}
  - {size: 64000, make: one path}
