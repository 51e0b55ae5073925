# The nodes form one branch of equal values, so all are good.
cases:
  - {size: 75, variables: {h: 75}, generate: {root: {length: 75, min: 7, max: 7, lean: zigzag}}}
  - {size: 150, variables: {h: 150}, generate: {root: {length: 150, min: 7, max: 7, lean: zigzag}}}
  - {size: 300, variables: {h: 300}, generate: {root: {length: 300, min: 7, max: 7, lean: zigzag}}}
  - {size: 600, variables: {h: 600}, generate: {root: {length: 600, min: 7, max: 7, lean: zigzag}}}
  - {size: 1200, variables: {h: 1200}, generate: {root: {length: 1200, min: 7, max: 7, lean: zigzag}}}
  - {size: 2400, variables: {h: 2400}, generate: {root: {length: 2400, min: 7, max: 7, lean: zigzag}}}
  - {size: 4800, variables: {h: 4800}, generate: {root: {length: 4800, min: 7, max: 7, lean: zigzag}}}
  - {size: 9600, variables: {h: 9600}, generate: {root: {length: 9600, min: 7, max: 7, lean: zigzag}}}

ladders:
  - climbs: n
    about: on a balanced tree
    cases:
      - {size: 500, variables: {h: 9}, generate: {root: {length: 500, min: -10000, max: 10000, lean: balanced}}}
      - {size: 1000, variables: {h: 10}, generate: {root: {length: 1000, min: -10000, max: 10000, lean: balanced}}}
      - {size: 2000, variables: {h: 11}, generate: {root: {length: 2000, min: -10000, max: 10000, lean: balanced}}}
      - {size: 4000, variables: {h: 12}, generate: {root: {length: 4000, min: -10000, max: 10000, lean: balanced}}}
      - {size: 8000, variables: {h: 13}, generate: {root: {length: 8000, min: -10000, max: 10000, lean: balanced}}}
      - {size: 16000, variables: {h: 14}, generate: {root: {length: 16000, min: -10000, max: 10000, lean: balanced}}}
      - {size: 32000, variables: {h: 15}, generate: {root: {length: 32000, min: -10000, max: 10000, lean: balanced}}}
