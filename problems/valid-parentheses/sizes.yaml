cases:
  - {size: 500, make: nested}
  - {size: 1000, make: nested}
  - {size: 2000, make: nested}
  - {size: 4000, make: nested}
  - {size: 8000, make: nested}
  - {size: 16000, make: nested}
  - {size: 32000, make: nested}
  - {size: 64000, make: nested}
