# The number of rooms, and the length of the day, grow with the number of meetings.
cases:
  - {size: 64, make: busy}
  - {size: 125, make: busy}
  - {size: 250, make: busy}
  - {size: 500, make: busy}
  - {size: 1000, make: busy}
  - {size: 2000, make: busy}
  - {size: 4000, make: busy}
  - {size: 8000, make: busy}
  - {size: 16000, make: busy}
