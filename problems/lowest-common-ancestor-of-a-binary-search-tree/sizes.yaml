# Both lie near the middle, so a search that ignores the order is long from either side.
about: on a balanced tree
cases:
  - {size: 250, variables: {h: 8}, generate: {root: {length: 250, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}
  - {size: 500, variables: {h: 9}, generate: {root: {length: 500, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}
  - {size: 1000, variables: {h: 10}, generate: {root: {length: 1000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}
  - {size: 2000, variables: {h: 11}, generate: {root: {length: 2000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}
  - {size: 4000, variables: {h: 12}, generate: {root: {length: 4000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}
  - {size: 8000, variables: {h: 13}, generate: {root: {length: 8000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}
  - {size: 16000, variables: {h: 14}, generate: {root: {length: 16000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}
  - {size: 32000, variables: {h: 15}, generate: {root: {length: 32000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}, p: {min: 380000000, max: 380000000}, q: {min: 450000000, max: 450000000}}}

ladders:
  # The nodes form one branch, and both lie near its end.
  - climbs: n
    about: on one long branch
    cases:
      - {size: 64, variables: {h: 64}, generate: {root: {length: 64, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
      - {size: 125, variables: {h: 125}, generate: {root: {length: 125, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
      - {size: 250, variables: {h: 250}, generate: {root: {length: 250, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
      - {size: 500, variables: {h: 500}, generate: {root: {length: 500, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
      - {size: 1000, variables: {h: 1000}, generate: {root: {length: 1000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
      - {size: 2000, variables: {h: 2000}, generate: {root: {length: 2000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
      - {size: 4000, variables: {h: 4000}, generate: {root: {length: 4000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
      - {size: 8000, variables: {h: 8000}, generate: {root: {length: 8000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}, p: {min: 0, max: 0}, q: {min: 100000000, max: 100000000}}}
