# There are as many queries as intervals, and each is in about half of the long ones.
cases:
  - {size: 64, variables: {m: 64}, make: long}
  - {size: 125, variables: {m: 125}, make: long}
  - {size: 250, variables: {m: 250}, make: long}
  - {size: 500, variables: {m: 500}, make: long}
  - {size: 1000, variables: {m: 1000}, make: long}
  - {size: 2000, variables: {m: 2000}, make: long}
  - {size: 4000, variables: {m: 4000}, make: long}
  - {size: 8000, variables: {m: 8000}, make: long}
  - {size: 16000, variables: {m: 16000}, make: long}
