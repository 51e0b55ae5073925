# The rot follows one winding line, an orange a minute.
cases:
  - {size: 5, variables: {m: 5}, make: winding}
  - {size: 7, variables: {m: 7}, make: winding}
  - {size: 10, variables: {m: 10}, make: winding}
  - {size: 15, variables: {m: 15}, make: winding}
  - {size: 23, variables: {m: 23}, make: winding}
  - {size: 35, variables: {m: 35}, make: winding}
  - {size: 54, variables: {m: 54}, make: winding}
  - {size: 82, variables: {m: 82}, make: winding}
  - {size: 125, variables: {m: 125}, make: winding}

ladders:
  # Half of the oranges start rotten, so a queue gets long.
  - climbs: n
    about: on a square grid with much rot
    cases:
      - {size: 5, variables: {m: 5}, generate: {grid: {length: 5, inner_length: 5, min: 1, max: 2}}}
      - {size: 7, variables: {m: 7}, generate: {grid: {length: 7, inner_length: 7, min: 1, max: 2}}}
      - {size: 10, variables: {m: 10}, generate: {grid: {length: 10, inner_length: 10, min: 1, max: 2}}}
      - {size: 15, variables: {m: 15}, generate: {grid: {length: 15, inner_length: 15, min: 1, max: 2}}}
      - {size: 22, variables: {m: 22}, generate: {grid: {length: 22, inner_length: 22, min: 1, max: 2}}}
      - {size: 31, variables: {m: 31}, generate: {grid: {length: 31, inner_length: 31, min: 1, max: 2}}}
      - {size: 44, variables: {m: 44}, generate: {grid: {length: 44, inner_length: 44, min: 1, max: 2}}}
      - {size: 63, variables: {m: 63}, generate: {grid: {length: 63, inner_length: 63, min: 1, max: 2}}}
      - {size: 89, variables: {m: 89}, generate: {grid: {length: 89, inner_length: 89, min: 1, max: 2}}}
      - {size: 125, variables: {m: 125}, generate: {grid: {length: 125, inner_length: 125, min: 1, max: 2}}}
      - {size: 177, variables: {m: 177}, generate: {grid: {length: 177, inner_length: 177, min: 1, max: 2}}}
      - {size: 250, variables: {m: 250}, generate: {grid: {length: 250, inner_length: 250, min: 1, max: 2}}}
