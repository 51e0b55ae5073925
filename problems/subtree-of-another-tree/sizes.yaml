# Each tree is one branch of equal values, so every comparison but the last fails at its end.
cases:
  - {size: 75, variables: {m: 37, h: 75}, generate: {root: {length: 75, min: 0, max: 0, lean: left}, subRoot: {length: 37, min: 0, max: 0, lean: left}}}
  - {size: 150, variables: {m: 75, h: 150}, generate: {root: {length: 150, min: 0, max: 0, lean: left}, subRoot: {length: 75, min: 0, max: 0, lean: left}}}
  - {size: 300, variables: {m: 150, h: 300}, generate: {root: {length: 300, min: 0, max: 0, lean: left}, subRoot: {length: 150, min: 0, max: 0, lean: left}}}
  - {size: 600, variables: {m: 300, h: 600}, generate: {root: {length: 600, min: 0, max: 0, lean: left}, subRoot: {length: 300, min: 0, max: 0, lean: left}}}
  - {size: 1200, variables: {m: 600, h: 1200}, generate: {root: {length: 1200, min: 0, max: 0, lean: left}, subRoot: {length: 600, min: 0, max: 0, lean: left}}}
  - {size: 2400, variables: {m: 1200, h: 2400}, generate: {root: {length: 2400, min: 0, max: 0, lean: left}, subRoot: {length: 1200, min: 0, max: 0, lean: left}}}
  - {size: 4800, variables: {m: 2400, h: 4800}, generate: {root: {length: 4800, min: 0, max: 0, lean: left}, subRoot: {length: 2400, min: 0, max: 0, lean: left}}}
  - {size: 9600, variables: {m: 4800, h: 9600}, generate: {root: {length: 9600, min: 0, max: 0, lean: left}, subRoot: {length: 4800, min: 0, max: 0, lean: left}}}

ladders:
  - climbs: n
    about: on balanced trees
    cases:
      - {size: 500, variables: {m: 125, h: 9}, generate: {root: {length: 500, min: 0, max: 1, lean: balanced}, subRoot: {length: 125, min: 0, max: 1, lean: balanced}}}
      - {size: 1000, variables: {m: 250, h: 10}, generate: {root: {length: 1000, min: 0, max: 1, lean: balanced}, subRoot: {length: 250, min: 0, max: 1, lean: balanced}}}
      - {size: 2000, variables: {m: 500, h: 11}, generate: {root: {length: 2000, min: 0, max: 1, lean: balanced}, subRoot: {length: 500, min: 0, max: 1, lean: balanced}}}
      - {size: 4000, variables: {m: 1000, h: 12}, generate: {root: {length: 4000, min: 0, max: 1, lean: balanced}, subRoot: {length: 1000, min: 0, max: 1, lean: balanced}}}
      - {size: 8000, variables: {m: 2000, h: 13}, generate: {root: {length: 8000, min: 0, max: 1, lean: balanced}, subRoot: {length: 2000, min: 0, max: 1, lean: balanced}}}
      - {size: 16000, variables: {m: 4000, h: 14}, generate: {root: {length: 16000, min: 0, max: 1, lean: balanced}, subRoot: {length: 4000, min: 0, max: 1, lean: balanced}}}
      - {size: 32000, variables: {m: 8000, h: 15}, generate: {root: {length: 32000, min: 0, max: 1, lean: balanced}, subRoot: {length: 8000, min: 0, max: 1, lean: balanced}}}
