# The goal is low and its two neighbours are the highest cells, so all the rest goes under first.
cases:
  - {size: 5, make: walled goal}
  - {size: 7, make: walled goal}
  - {size: 10, make: walled goal}
  - {size: 15, make: walled goal}
  - {size: 22, make: walled goal}
  - {size: 31, make: walled goal}
  - {size: 44, make: walled goal}
  - {size: 63, make: walled goal}
  - {size: 89, make: walled goal}
  - {size: 125, make: walled goal}
