# Each list has four nodes, so there are many heads to choose from and many merges.
cases:
  - {size: 64, variables: {k: 16}, generate: {lists: {length: 16, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 128, variables: {k: 32}, generate: {lists: {length: 32, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 256, variables: {k: 64}, generate: {lists: {length: 64, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 512, variables: {k: 128}, generate: {lists: {length: 128, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 1000, variables: {k: 250}, generate: {lists: {length: 250, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 2000, variables: {k: 500}, generate: {lists: {length: 500, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 4000, variables: {k: 1000}, generate: {lists: {length: 1000, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 8000, variables: {k: 2000}, generate: {lists: {length: 2000, inner_length: 4, min: -10000, max: 10000, sorted: true}}}
  - {size: 16000, variables: {k: 4000}, generate: {lists: {length: 4000, inner_length: 4, min: -10000, max: 10000, sorted: true}}}

ladders:
  # Only the lists get longer.
  - climbs: n
    about: in 8 lists
    cases:
      - {size: 64, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 8, min: -10000, max: 10000, sorted: true}}}
      - {size: 128, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 16, min: -10000, max: 10000, sorted: true}}}
      - {size: 256, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 32, min: -10000, max: 10000, sorted: true}}}
      - {size: 512, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 64, min: -10000, max: 10000, sorted: true}}}
      - {size: 1000, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 125, min: -10000, max: 10000, sorted: true}}}
      - {size: 2000, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 250, min: -10000, max: 10000, sorted: true}}}
      - {size: 4000, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 500, min: -10000, max: 10000, sorted: true}}}
      - {size: 8000, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 1000, min: -10000, max: 10000, sorted: true}}}
      - {size: 16000, variables: {k: 8}, generate: {lists: {length: 8, inner_length: 2000, min: -10000, max: 10000, sorted: true}}}
