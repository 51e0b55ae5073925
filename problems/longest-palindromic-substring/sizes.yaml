# Half of the string is one run and half another, so no early exit cuts the search short.
cases:
  - {size: 20, make: spoilt middle}
  - {size: 40, make: spoilt middle}
  - {size: 80, make: spoilt middle}
  - {size: 160, make: spoilt middle}
  - {size: 320, make: spoilt middle}
  - {size: 640, make: spoilt middle}
  - {size: 1280, make: spoilt middle}
