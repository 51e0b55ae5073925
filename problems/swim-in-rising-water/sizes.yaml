# The goal is the highest cell, so all the rest goes under first.
cases:
  - {size: 2, make: high goal}
  - {size: 4, make: high goal}
  - {size: 8, make: high goal}
  - {size: 16, make: high goal}
  - {size: 32, make: high goal}
  - {size: 64, make: high goal}
  - {size: 128, make: high goal}
