# The numbers fall, and the window covers half of them.
cases:
  - {size: 250, variables: {k: 125}, make: falling}
  - {size: 500, variables: {k: 250}, make: falling}
  - {size: 1000, variables: {k: 500}, make: falling}
  - {size: 2000, variables: {k: 1000}, make: falling}
  - {size: 4000, variables: {k: 2000}, make: falling}
  - {size: 8000, variables: {k: 4000}, make: falling}
  - {size: 16000, variables: {k: 8000}, make: falling}
  - {size: 32000, variables: {k: 16000}, make: falling}
  - {size: 64000, variables: {k: 32000}, make: falling}
