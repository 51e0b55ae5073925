# Every other start gets as far as the few steep stations before it fails.
cases:
  - {size: 64, make: late climb}
  - {size: 125, make: late climb}
  - {size: 250, make: late climb}
  - {size: 500, make: late climb}
  - {size: 1000, make: late climb}
  - {size: 2000, make: late climb}
  - {size: 4000, make: late climb}
  - {size: 8000, make: late climb}
  - {size: 16000, make: late climb}
  - {size: 32000, make: late climb}
