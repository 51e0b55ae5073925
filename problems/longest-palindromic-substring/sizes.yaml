# Half of the string is one run and half another, so no early exit cuts the search short.
cases:
  - {size: 8, make: spoilt middle}
  - {size: 16, make: spoilt middle}
  - {size: 32, make: spoilt middle}
  - {size: 64, make: spoilt middle}
  - {size: 125, make: spoilt middle}
  - {size: 250, make: spoilt middle}
  - {size: 500, make: spoilt middle}
  - {size: 1000, make: spoilt middle}
  - {size: 2000, make: spoilt middle}
