# Half of the intervals are absorbed, and many stay on each side of them. Only the last sizes show
# the cost of deleting from a list.
cases:
  - {size: 64, make: middle half}
  - {size: 125, make: middle half}
  - {size: 250, make: middle half}
  - {size: 500, make: middle half}
  - {size: 1000, make: middle half}
  - {size: 2000, make: middle half}
  - {size: 4000, make: middle half}
  - {size: 8000, make: middle half}
  - {size: 16000, make: middle half}
  - {size: 32000, make: middle half}
  - {size: 64000, make: middle half}
