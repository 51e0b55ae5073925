# t is a quarter as long as s, and the answer is about three quarters.
cases:
  - {size: 32, variables: {m: 8}, make: far apart}
  - {size: 64, variables: {m: 16}, make: far apart}
  - {size: 128, variables: {m: 32}, make: far apart}
  - {size: 256, variables: {m: 64}, make: far apart}
  - {size: 512, variables: {m: 128}, make: far apart}
  - {size: 1000, variables: {m: 250}, make: far apart}
  - {size: 2000, variables: {m: 500}, make: far apart}
  - {size: 4000, variables: {m: 1000}, make: far apart}
  - {size: 8000, variables: {m: 2000}, make: far apart}
  - {size: 16000, variables: {m: 4000}, make: far apart}
  - {size: 32000, variables: {m: 8000}, make: far apart}
  - {size: 64000, variables: {m: 16000}, make: far apart}
