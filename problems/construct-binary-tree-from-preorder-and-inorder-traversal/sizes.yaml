# The nodes form one branch that leans left, so each root is the last of its range.
cases:
  - {size: 75, variables: {h: 75}, make: left branch}
  - {size: 150, variables: {h: 150}, make: left branch}
  - {size: 300, variables: {h: 300}, make: left branch}
  - {size: 600, variables: {h: 600}, make: left branch}
  - {size: 1200, variables: {h: 1200}, make: left branch}
  - {size: 2400, variables: {h: 2400}, make: left branch}
  - {size: 4800, variables: {h: 4800}, make: left branch}
  - {size: 9600, variables: {h: 9600}, make: left branch}

ladders:
  - climbs: n
    about: on a balanced tree
    cases:
      - {size: 500, variables: {h: 9}, make: balanced}
      - {size: 1000, variables: {h: 10}, make: balanced}
      - {size: 2000, variables: {h: 11}, make: balanced}
      - {size: 4000, variables: {h: 12}, make: balanced}
      - {size: 8000, variables: {h: 13}, make: balanced}
      - {size: 16000, variables: {h: 14}, make: balanced}
      - {size: 32000, variables: {h: 15}, make: balanced}
