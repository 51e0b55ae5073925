# Each city has flights to the next four, and the cheapest journey stops everywhere.
cases:
  - {size: 6, variables: {m: 14, k: 4}, make: band}
  - {size: 12, variables: {m: 38, k: 10}, make: band}
  - {size: 24, variables: {m: 86, k: 22}, make: band}
  - {size: 48, variables: {m: 182, k: 46}, make: band}
  - {size: 96, variables: {m: 374, k: 94}, make: band}
  - {size: 192, variables: {m: 758, k: 190}, make: band}
  - {size: 384, variables: {m: 1526, k: 382}, make: band}
  - {size: 768, variables: {m: 3062, k: 766}, make: band}

ladders:
  # The flights far outnumber the cities, which tells m from n.
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 153, variables: {n: 18, k: 8}, make: dense}
      - {size: 300, variables: {n: 25, k: 8}, make: dense}
      - {size: 595, variables: {n: 35, k: 8}, make: dense}
      - {size: 1225, variables: {n: 50, k: 8}, make: dense}
      - {size: 2485, variables: {n: 71, k: 8}, make: dense}
      - {size: 4950, variables: {n: 100, k: 8}, make: dense}
      - {size: 9870, variables: {n: 141, k: 8}, make: dense}
