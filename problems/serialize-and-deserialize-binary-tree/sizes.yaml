# The text is long, and so is a queue of one level.
cases:
  - {size: 250, variables: {h: 8}, generate: {root: {length: 250, min: -1000, max: 1000, lean: balanced}}}
  - {size: 500, variables: {h: 9}, generate: {root: {length: 500, min: -1000, max: 1000, lean: balanced}}}
  - {size: 1000, variables: {h: 10}, generate: {root: {length: 1000, min: -1000, max: 1000, lean: balanced}}}
  - {size: 2000, variables: {h: 11}, generate: {root: {length: 2000, min: -1000, max: 1000, lean: balanced}}}
  - {size: 4000, variables: {h: 12}, generate: {root: {length: 4000, min: -1000, max: 1000, lean: balanced}}}
  - {size: 8000, variables: {h: 13}, generate: {root: {length: 8000, min: -1000, max: 1000, lean: balanced}}}
  - {size: 16000, variables: {h: 14}, generate: {root: {length: 16000, min: -1000, max: 1000, lean: balanced}}}
  - {size: 32000, variables: {h: 15}, generate: {root: {length: 32000, min: -1000, max: 1000, lean: balanced}}}

ladders:
  # Each node has all the rest above or below it, and the branch turns both ways.
  - climbs: n
    about: on one long branch
    cases:
      - {size: 64, variables: {h: 64}, generate: {root: {length: 64, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 125, variables: {h: 125}, generate: {root: {length: 125, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 250, variables: {h: 250}, generate: {root: {length: 250, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 500, variables: {h: 500}, generate: {root: {length: 500, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 1000, variables: {h: 1000}, generate: {root: {length: 1000, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 2000, variables: {h: 2000}, generate: {root: {length: 2000, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 4000, variables: {h: 4000}, generate: {root: {length: 4000, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 8000, variables: {h: 8000}, generate: {root: {length: 8000, min: -1000, max: 1000, lean: zigzag}}}
      - {size: 16000, variables: {h: 16000}, generate: {root: {length: 16000, min: -1000, max: 1000, lean: zigzag}}}
