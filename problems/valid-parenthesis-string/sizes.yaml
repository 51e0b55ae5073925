# Every choice of stars fails, and only at the last character.
cases:
  - {size: 100, make: left open}
  - {size: 200, make: left open}
  - {size: 400, make: left open}
  - {size: 800, make: left open}
  - {size: 1600, make: left open}
  - {size: 3200, make: left open}
  - {size: 6400, make: left open}
  - {size: 12800, make: left open}
  - {size: 25600, make: left open}
