# The nodes form one branch that leans left, so each root is the last of its range.
about: on one long branch
cases:
  - {size: 64, variables: {h: 64}, make: left branch}
  - {size: 125, variables: {h: 125}, make: left branch}
  - {size: 250, variables: {h: 250}, make: left branch}
  - {size: 500, variables: {h: 500}, make: left branch}
  - {size: 1000, variables: {h: 1000}, make: left branch}
  - {size: 2000, variables: {h: 2000}, make: left branch}
  - {size: 4000, variables: {h: 4000}, make: left branch}
  - {size: 8000, variables: {h: 8000}, make: left branch}

ladders:
  # The lists are long enough to show the cost of taking values from the front.
  - climbs: n
    about: on a balanced tree
    cases:
      - {size: 250, variables: {h: 8}, make: balanced}
      - {size: 500, variables: {h: 9}, make: balanced}
      - {size: 1000, variables: {h: 10}, make: balanced}
      - {size: 2000, variables: {h: 11}, make: balanced}
      - {size: 4000, variables: {h: 12}, make: balanced}
      - {size: 8000, variables: {h: 13}, make: balanced}
      - {size: 16000, variables: {h: 14}, make: balanced}
      - {size: 32000, variables: {h: 15}, make: balanced}
      - {size: 64000, variables: {h: 16}, make: balanced}
