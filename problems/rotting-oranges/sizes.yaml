# The rot follows one winding line, an orange a minute.
cases:
  - {size: 3, variables: {m: 3}, make: winding}
  - {size: 6, variables: {m: 6}, make: winding}
  - {size: 12, variables: {m: 12}, make: winding}
  - {size: 24, variables: {m: 24}, make: winding}
  - {size: 48, variables: {m: 48}, make: winding}
  - {size: 96, variables: {m: 96}, make: winding}
  - {size: 192, variables: {m: 192}, make: winding}
