# Each node links to the next four, and the quickest way takes every node in turn.
cases:
  - {size: 8, variables: {m: 22}, make: band}
  - {size: 16, variables: {m: 54}, make: band}
  - {size: 32, variables: {m: 118}, make: band}
  - {size: 64, variables: {m: 246}, make: band}
  - {size: 128, variables: {m: 502}, make: band}
  - {size: 256, variables: {m: 1014}, make: band}
  - {size: 512, variables: {m: 2038}, make: band}
  - {size: 1024, variables: {m: 4086}, make: band}
  - {size: 2048, variables: {m: 8182}, make: band}
  - {size: 4096, variables: {m: 16374}, make: band}

ladders:
  # The links far outnumber the nodes, which tells m from n.
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 153, variables: {n: 18}, make: dense}
      - {size: 300, variables: {n: 25}, make: dense}
      - {size: 595, variables: {n: 35}, make: dense}
      - {size: 1225, variables: {n: 50}, make: dense}
      - {size: 2485, variables: {n: 71}, make: dense}
      - {size: 4950, variables: {n: 100}, make: dense}
      - {size: 9870, variables: {n: 141}, make: dense}
