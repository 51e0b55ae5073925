# The points fill much of a square of c columns and c rows.
cases:
  - {size: 16, variables: {c: 3}, generate: {calls: {length: 16, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
  - {size: 32, variables: {c: 4}, generate: {calls: {length: 32, repeat: [add, count]}, point: {length: 2, min: 0, max: 3}}}
  - {size: 64, variables: {c: 6}, generate: {calls: {length: 64, repeat: [add, count]}, point: {length: 2, min: 0, max: 5}}}
  - {size: 125, variables: {c: 8}, generate: {calls: {length: 125, repeat: [add, count]}, point: {length: 2, min: 0, max: 7}}}
  - {size: 250, variables: {c: 11}, generate: {calls: {length: 250, repeat: [add, count]}, point: {length: 2, min: 0, max: 10}}}
  - {size: 500, variables: {c: 16}, generate: {calls: {length: 500, repeat: [add, count]}, point: {length: 2, min: 0, max: 15}}}
  - {size: 1000, variables: {c: 22}, generate: {calls: {length: 1000, repeat: [add, count]}, point: {length: 2, min: 0, max: 21}}}
  - {size: 2000, variables: {c: 32}, generate: {calls: {length: 2000, repeat: [add, count]}, point: {length: 2, min: 0, max: 31}}}
  - {size: 4000, variables: {c: 45}, generate: {calls: {length: 4000, repeat: [add, count]}, point: {length: 2, min: 0, max: 44}}}
ladders:
  # Many of the stored points are on a query's diagonals, and each needs its other corners counted.
  - climbs: n
    about: when points repeat
    cases:
      - {size: 16, variables: {c: 3}, generate: {calls: {length: 16, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
      - {size: 32, variables: {c: 3}, generate: {calls: {length: 32, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
      - {size: 64, variables: {c: 3}, generate: {calls: {length: 64, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
      - {size: 125, variables: {c: 3}, generate: {calls: {length: 125, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
      - {size: 250, variables: {c: 3}, generate: {calls: {length: 250, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
      - {size: 500, variables: {c: 3}, generate: {calls: {length: 500, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
      - {size: 1000, variables: {c: 3}, generate: {calls: {length: 1000, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
      - {size: 2000, variables: {c: 3}, generate: {calls: {length: 2000, repeat: [add, count]}, point: {length: 2, min: 0, max: 2}}}
