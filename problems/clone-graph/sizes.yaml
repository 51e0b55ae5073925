# Each node has about six neighbours, so most are met again after they are copied.
cases:
  - {size: 64, variables: {m: 192}, generate: {adjList: {length: 64, inner_length: 4}}}
  - {size: 125, variables: {m: 375}, generate: {adjList: {length: 125, inner_length: 4}}}
  - {size: 250, variables: {m: 750}, generate: {adjList: {length: 250, inner_length: 4}}}
  - {size: 500, variables: {m: 1500}, generate: {adjList: {length: 500, inner_length: 4}}}
  - {size: 1000, variables: {m: 3000}, generate: {adjList: {length: 1000, inner_length: 4}}}
  - {size: 2000, variables: {m: 6000}, generate: {adjList: {length: 2000, inner_length: 4}}}
  - {size: 4000, variables: {m: 12000}, generate: {adjList: {length: 4000, inner_length: 4}}}
  - {size: 8000, variables: {m: 24000}, generate: {adjList: {length: 8000, inner_length: 4}}}

ladders:
  # The edges far outnumber the nodes, which tells m from n.
  - climbs: m
    about: on dense graphs
    cases:
      - {size: 245, variables: {n: 35}, generate: {adjList: {length: 35, inner_length: 12}}}
      - {size: 500, variables: {n: 50}, generate: {adjList: {length: 50, inner_length: 18}}}
      - {size: 980, variables: {n: 70}, generate: {adjList: {length: 70, inner_length: 26}}}
      - {size: 2000, variables: {n: 100}, generate: {adjList: {length: 100, inner_length: 38}}}
      - {size: 3920, variables: {n: 140}, generate: {adjList: {length: 140, inner_length: 54}}}
      - {size: 8000, variables: {n: 200}, generate: {adjList: {length: 200, inner_length: 78}}}
      - {size: 15680, variables: {n: 280}, generate: {adjList: {length: 280, inner_length: 110}}}
