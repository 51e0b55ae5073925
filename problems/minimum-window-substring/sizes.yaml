# t is a quarter as long as s, and the answer is about three quarters.
cases:
  - {size: 200, variables: {m: 50}, make: far apart}
  - {size: 400, variables: {m: 100}, make: far apart}
  - {size: 800, variables: {m: 200}, make: far apart}
  - {size: 1600, variables: {m: 400}, make: far apart}
  - {size: 3200, variables: {m: 800}, make: far apart}
  - {size: 6400, variables: {m: 1600}, make: far apart}
  - {size: 12800, variables: {m: 3200}, make: far apart}
  - {size: 25600, variables: {m: 6400}, make: far apart}
  - {size: 51200, variables: {m: 12800}, make: far apart}
