# The target is never reached, and a third of the triplets have to be left out.
cases:
  - {size: 64, make: unsafe third}
  - {size: 125, make: unsafe third}
  - {size: 250, make: unsafe third}
  - {size: 500, make: unsafe third}
  - {size: 1000, make: unsafe third}
  - {size: 2000, make: unsafe third}
  - {size: 4000, make: unsafe third}
  - {size: 8000, make: unsafe third}
  - {size: 16000, make: unsafe third}
