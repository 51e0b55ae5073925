# The target is missing from the middle of the row, so a walk from either end is slow.
about: on one long row
cases:
  - {size: 250, variables: {m: 1}, make: one row}
  - {size: 1000, variables: {m: 1}, make: one row}
  - {size: 4000, variables: {m: 1}, make: one row}
  - {size: 16000, variables: {m: 1}, make: one row}
  - {size: 64000, variables: {m: 1}, make: one row}
  - {size: 256000, variables: {m: 1}, make: one row}
  - {size: 512000, variables: {m: 1}, make: one row}

ladders:
  # The same holds for a walk through the rows.
  - climbs: m
    about: on many short rows
    cases:
      - {size: 250, variables: {n: 1}, make: one column}
      - {size: 1000, variables: {n: 1}, make: one column}
      - {size: 4000, variables: {n: 1}, make: one column}
      - {size: 16000, variables: {n: 1}, make: one column}
      - {size: 64000, variables: {n: 1}, make: one column}
