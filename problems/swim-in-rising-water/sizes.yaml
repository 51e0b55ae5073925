# The goal is low and its two neighbours are the highest cells, so all the rest goes under first.
cases:
  - {size: 5, make: walled goal}
  - {size: 7, make: walled goal}
  - {size: 10, make: walled goal}
  - {size: 15, make: walled goal}
  - {size: 23, make: walled goal}
  - {size: 35, make: walled goal}
  - {size: 54, make: walled goal}
  - {size: 82, make: walled goal}
  - {size: 125, make: walled goal}
