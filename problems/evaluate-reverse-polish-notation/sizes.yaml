# An expression has an odd number of tokens.
cases:
  - {size: 501, make: numbers first}
  - {size: 1001, make: numbers first}
  - {size: 2001, make: numbers first}
  - {size: 4001, make: numbers first}
  - {size: 8001, make: numbers first}
  - {size: 16001, make: numbers first}
  - {size: 32001, make: numbers first}
  - {size: 64001, make: numbers first}
