# Half of the intervals are long and become one, and the rest stay apart. All are shuffled.
cases:
  - {size: 64, make: long and short}
  - {size: 125, make: long and short}
  - {size: 250, make: long and short}
  - {size: 500, make: long and short}
  - {size: 1000, make: long and short}
  - {size: 2000, make: long and short}
  - {size: 4000, make: long and short}
  - {size: 8000, make: long and short}
  - {size: 16000, make: long and short}
