# All the numbers come first, so the stack gets deep and the next operator is far from the start.
cases:
  - {size: 65, make: numbers first}
  - {size: 129, make: numbers first}
  - {size: 257, make: numbers first}
  - {size: 513, make: numbers first}
  - {size: 1001, make: numbers first}
  - {size: 2001, make: numbers first}
  - {size: 4001, make: numbers first}
  - {size: 8001, make: numbers first}
  - {size: 16001, make: numbers first}
  - {size: 32001, make: numbers first}
