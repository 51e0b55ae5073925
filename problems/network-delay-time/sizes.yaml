# Each node links to the next four, and the quickest way takes every node in turn.
cases:
  - {size: 40, variables: {m: 150}, make: band}
  - {size: 80, variables: {m: 310}, make: band}
  - {size: 160, variables: {m: 630}, make: band}
  - {size: 320, variables: {m: 1270}, make: band}
  - {size: 640, variables: {m: 2550}, make: band}
  - {size: 1280, variables: {m: 5110}, make: band}
  - {size: 2560, variables: {m: 10230}, make: band}
  - {size: 5120, variables: {m: 20470}, make: band}

ladders:
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 300, variables: {n: 25}, make: dense}
      - {size: 595, variables: {n: 35}, make: dense}
      - {size: 1225, variables: {n: 50}, make: dense}
      - {size: 2415, variables: {n: 70}, make: dense}
      - {size: 4950, variables: {n: 100}, make: dense}
      - {size: 9870, variables: {n: 141}, make: dense}
      - {size: 19900, variables: {n: 200}, make: dense}
