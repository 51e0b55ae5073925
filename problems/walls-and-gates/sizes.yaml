# A quarter of the cells are gates, and there are no walls.
cases:
  - {size: 3, variables: {m: 3}, make: many gates}
  - {size: 6, variables: {m: 6}, make: many gates}
  - {size: 12, variables: {m: 12}, make: many gates}
  - {size: 24, variables: {m: 24}, make: many gates}
  - {size: 48, variables: {m: 48}, make: many gates}
  - {size: 96, variables: {m: 96}, make: many gates}
  - {size: 192, variables: {m: 192}, make: many gates}
