# Each pair is inside the one before, so the stack gets deep and only one pair is ever empty.
cases:
  - {size: 64, make: nested}
  - {size: 128, make: nested}
  - {size: 256, make: nested}
  - {size: 512, make: nested}
  - {size: 1000, make: nested}
  - {size: 2000, make: nested}
  - {size: 4000, make: nested}
  - {size: 8000, make: nested}
  - {size: 16000, make: nested}
  - {size: 32000, make: nested}
  - {size: 64000, make: nested}
