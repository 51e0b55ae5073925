# A quarter of the cells are gates, and there are no walls.
cases:
  - {size: 5, variables: {m: 5}, make: many gates}
  - {size: 7, variables: {m: 7}, make: many gates}
  - {size: 10, variables: {m: 10}, make: many gates}
  - {size: 15, variables: {m: 15}, make: many gates}
  - {size: 23, variables: {m: 23}, make: many gates}
  - {size: 35, variables: {m: 35}, make: many gates}
  - {size: 54, variables: {m: 54}, make: many gates}
  - {size: 82, variables: {m: 82}, make: many gates}
  - {size: 125, variables: {m: 125}, make: many gates}
  - {size: 190, variables: {m: 190}, make: many gates}
  - {size: 290, variables: {m: 290}, make: many gates}

ladders:
  # Most rooms are far from the gate, and very many ways lead there.
  - climbs: n
    about: on a square grid with one gate
    cases:
      - {size: 5, variables: {m: 5}, make: one gate}
      - {size: 7, variables: {m: 7}, make: one gate}
      - {size: 10, variables: {m: 10}, make: one gate}
      - {size: 15, variables: {m: 15}, make: one gate}
      - {size: 22, variables: {m: 22}, make: one gate}
      - {size: 31, variables: {m: 31}, make: one gate}
      - {size: 44, variables: {m: 44}, make: one gate}
      - {size: 63, variables: {m: 63}, make: one gate}
      - {size: 89, variables: {m: 89}, make: one gate}
      - {size: 125, variables: {m: 125}, make: one gate}
