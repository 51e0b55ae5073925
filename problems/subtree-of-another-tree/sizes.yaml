# Each tree is one branch of equal values, so every comparison but the last fails at its end.
cases:
  - {size: 16, variables: {m: 8, h: 16}, generate: {root: {length: 16, min: 0, max: 0, lean: left}, subRoot: {length: 8, min: 0, max: 0, lean: left}}}
  - {size: 32, variables: {m: 16, h: 32}, generate: {root: {length: 32, min: 0, max: 0, lean: left}, subRoot: {length: 16, min: 0, max: 0, lean: left}}}
  - {size: 64, variables: {m: 32, h: 64}, generate: {root: {length: 64, min: 0, max: 0, lean: left}, subRoot: {length: 32, min: 0, max: 0, lean: left}}}
  - {size: 128, variables: {m: 64, h: 128}, generate: {root: {length: 128, min: 0, max: 0, lean: left}, subRoot: {length: 64, min: 0, max: 0, lean: left}}}
  - {size: 256, variables: {m: 128, h: 256}, generate: {root: {length: 256, min: 0, max: 0, lean: left}, subRoot: {length: 128, min: 0, max: 0, lean: left}}}
  - {size: 512, variables: {m: 256, h: 512}, generate: {root: {length: 512, min: 0, max: 0, lean: left}, subRoot: {length: 256, min: 0, max: 0, lean: left}}}
  - {size: 1024, variables: {m: 512, h: 1024}, generate: {root: {length: 1024, min: 0, max: 0, lean: left}, subRoot: {length: 512, min: 0, max: 0, lean: left}}}
  - {size: 2048, variables: {m: 1024, h: 2048}, generate: {root: {length: 2048, min: 0, max: 0, lean: left}, subRoot: {length: 1024, min: 0, max: 0, lean: left}}}

ladders:
  # subRoot is small and is not there, so reading whole subtrees of root is what costs.
  - climbs: n
    about: on one long branch
    cases:
      - {size: 16, variables: {m: 7, h: 16}, generate: {root: {length: 16, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 32, variables: {m: 7, h: 32}, generate: {root: {length: 32, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 64, variables: {m: 7, h: 64}, generate: {root: {length: 64, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 128, variables: {m: 7, h: 128}, generate: {root: {length: 128, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 256, variables: {m: 7, h: 256}, generate: {root: {length: 256, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 512, variables: {m: 7, h: 512}, generate: {root: {length: 512, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 1024, variables: {m: 7, h: 1024}, generate: {root: {length: 1024, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 2048, variables: {m: 7, h: 2048}, generate: {root: {length: 2048, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
      - {size: 4096, variables: {m: 7, h: 4096}, generate: {root: {length: 4096, min: 0, max: 0, lean: zigzag}, subRoot: {length: 7, min: 0, max: 0, lean: balanced}}}
  # The height stays low, which tells h from n.
  - climbs: n
    about: on balanced trees
    cases:
      - {size: 125, variables: {m: 31, h: 7}, generate: {root: {length: 125, min: 0, max: 1, lean: balanced}, subRoot: {length: 31, min: 0, max: 1, lean: balanced}}}
      - {size: 250, variables: {m: 62, h: 8}, generate: {root: {length: 250, min: 0, max: 1, lean: balanced}, subRoot: {length: 62, min: 0, max: 1, lean: balanced}}}
      - {size: 500, variables: {m: 125, h: 9}, generate: {root: {length: 500, min: 0, max: 1, lean: balanced}, subRoot: {length: 125, min: 0, max: 1, lean: balanced}}}
      - {size: 1000, variables: {m: 250, h: 10}, generate: {root: {length: 1000, min: 0, max: 1, lean: balanced}, subRoot: {length: 250, min: 0, max: 1, lean: balanced}}}
      - {size: 2000, variables: {m: 500, h: 11}, generate: {root: {length: 2000, min: 0, max: 1, lean: balanced}, subRoot: {length: 500, min: 0, max: 1, lean: balanced}}}
      - {size: 4000, variables: {m: 1000, h: 12}, generate: {root: {length: 4000, min: 0, max: 1, lean: balanced}, subRoot: {length: 1000, min: 0, max: 1, lean: balanced}}}
      - {size: 8000, variables: {m: 2000, h: 13}, generate: {root: {length: 8000, min: 0, max: 1, lean: balanced}, subRoot: {length: 2000, min: 0, max: 1, lean: balanced}}}
