# The tree is balanced.
cases:
  - {size: 500, variables: {h: 9}, generate: {root: {length: 500, min: -10000, max: 10000, lean: balanced}}}
  - {size: 1000, variables: {h: 10}, generate: {root: {length: 1000, min: -10000, max: 10000, lean: balanced}}}
  - {size: 2000, variables: {h: 11}, generate: {root: {length: 2000, min: -10000, max: 10000, lean: balanced}}}
  - {size: 4000, variables: {h: 12}, generate: {root: {length: 4000, min: -10000, max: 10000, lean: balanced}}}
  - {size: 8000, variables: {h: 13}, generate: {root: {length: 8000, min: -10000, max: 10000, lean: balanced}}}
  - {size: 16000, variables: {h: 14}, generate: {root: {length: 16000, min: -10000, max: 10000, lean: balanced}}}
  - {size: 32000, variables: {h: 15}, generate: {root: {length: 32000, min: -10000, max: 10000, lean: balanced}}}

ladders:
  - climbs: h
    about: on one long branch
    cases:
      - {size: 125, variables: {n: 125}, generate: {root: {length: 125, min: -10000, max: 10000, lean: zigzag}}}
      - {size: 250, variables: {n: 250}, generate: {root: {length: 250, min: -10000, max: 10000, lean: zigzag}}}
      - {size: 500, variables: {n: 500}, generate: {root: {length: 500, min: -10000, max: 10000, lean: zigzag}}}
      - {size: 1000, variables: {n: 1000}, generate: {root: {length: 1000, min: -10000, max: 10000, lean: zigzag}}}
      - {size: 2000, variables: {n: 2000}, generate: {root: {length: 2000, min: -10000, max: 10000, lean: zigzag}}}
      - {size: 4000, variables: {n: 4000}, generate: {root: {length: 4000, min: -10000, max: 10000, lean: zigzag}}}
      - {size: 8000, variables: {n: 8000}, generate: {root: {length: 8000, min: -10000, max: 10000, lean: zigzag}}}
