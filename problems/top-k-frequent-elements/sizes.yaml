# Nine values in ten occur three times, and are the answer. The rest occur twice.
cases:
  - {size: 435, variables: {k: 135}, make: close counts}
  - {size: 870, variables: {k: 270}, make: close counts}
  - {size: 1740, variables: {k: 540}, make: close counts}
  - {size: 3480, variables: {k: 1080}, make: close counts}
  - {size: 6960, variables: {k: 2160}, make: close counts}
  - {size: 13920, variables: {k: 4320}, make: close counts}
  - {size: 27840, variables: {k: 8640}, make: close counts}
  - {size: 55680, variables: {k: 17280}, make: close counts}
