# The trees are balanced, and differ only in the value that is farthest right.
cases:
  - {size: 250, variables: {h: 8}, make: last differs}
  - {size: 500, variables: {h: 9}, make: last differs}
  - {size: 1000, variables: {h: 10}, make: last differs}
  - {size: 2000, variables: {h: 11}, make: last differs}
  - {size: 4000, variables: {h: 12}, make: last differs}
  - {size: 8000, variables: {h: 13}, make: last differs}
  - {size: 16000, variables: {h: 14}, make: last differs}
  - {size: 32000, variables: {h: 15}, make: last differs}

ladders:
  # The trees are equal, so they are read to the bottom.
  - climbs: n
    about: on two equal branches
    cases:
      - {size: 64, variables: {h: 64}, generate: {p: {length: 64, min: 7, max: 7, lean: zigzag}, q: {length: 64, min: 7, max: 7, lean: zigzag}}}
      - {size: 125, variables: {h: 125}, generate: {p: {length: 125, min: 7, max: 7, lean: zigzag}, q: {length: 125, min: 7, max: 7, lean: zigzag}}}
      - {size: 250, variables: {h: 250}, generate: {p: {length: 250, min: 7, max: 7, lean: zigzag}, q: {length: 250, min: 7, max: 7, lean: zigzag}}}
      - {size: 500, variables: {h: 500}, generate: {p: {length: 500, min: 7, max: 7, lean: zigzag}, q: {length: 500, min: 7, max: 7, lean: zigzag}}}
      - {size: 1000, variables: {h: 1000}, generate: {p: {length: 1000, min: 7, max: 7, lean: zigzag}, q: {length: 1000, min: 7, max: 7, lean: zigzag}}}
      - {size: 2000, variables: {h: 2000}, generate: {p: {length: 2000, min: 7, max: 7, lean: zigzag}, q: {length: 2000, min: 7, max: 7, lean: zigzag}}}
      - {size: 4000, variables: {h: 4000}, generate: {p: {length: 4000, min: 7, max: 7, lean: zigzag}, q: {length: 4000, min: 7, max: 7, lean: zigzag}}}
      - {size: 8000, variables: {h: 8000}, generate: {p: {length: 8000, min: 7, max: 7, lean: zigzag}, q: {length: 8000, min: 7, max: 7, lean: zigzag}}}
