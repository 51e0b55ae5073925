# The points fill much of a square of c columns and c rows.
cases:
  - {size: 125, variables: {c: 8}, generate: {calls: {length: 125, repeat: [add, count]}, point: {length: 2, min: 0, max: 7}}}
  - {size: 250, variables: {c: 11}, generate: {calls: {length: 250, repeat: [add, count]}, point: {length: 2, min: 0, max: 10}}}
  - {size: 500, variables: {c: 16}, generate: {calls: {length: 500, repeat: [add, count]}, point: {length: 2, min: 0, max: 15}}}
  - {size: 1000, variables: {c: 22}, generate: {calls: {length: 1000, repeat: [add, count]}, point: {length: 2, min: 0, max: 21}}}
  - {size: 2000, variables: {c: 32}, generate: {calls: {length: 2000, repeat: [add, count]}, point: {length: 2, min: 0, max: 31}}}
  - {size: 4000, variables: {c: 45}, generate: {calls: {length: 4000, repeat: [add, count]}, point: {length: 2, min: 0, max: 44}}}
  - {size: 8000, variables: {c: 63}, generate: {calls: {length: 8000, repeat: [add, count]}, point: {length: 2, min: 0, max: 62}}}
