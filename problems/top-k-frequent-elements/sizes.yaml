# Nine values in ten occur three times, and are the answer. The rest occur twice.
cases:
  - {size: 58, variables: {k: 18}, make: close counts}
  - {size: 116, variables: {k: 36}, make: close counts}
  - {size: 232, variables: {k: 72}, make: close counts}
  - {size: 464, variables: {k: 144}, make: close counts}
  - {size: 928, variables: {k: 288}, make: close counts}
  - {size: 1856, variables: {k: 576}, make: close counts}
  - {size: 3712, variables: {k: 1152}, make: close counts}
  - {size: 7424, variables: {k: 2304}, make: close counts}
  - {size: 14848, variables: {k: 4608}, make: close counts}
  - {size: 29696, variables: {k: 9216}, make: close counts}
  - {size: 58000, variables: {k: 18000}, make: close counts}
