# Each node has about six neighbours.
cases:
  - name: n=250
    size: 250
    variables: {m: 750}
    generate:
      adjList: {length: 250, inner_length: 4}
  - name: n=500
    size: 500
    variables: {m: 1500}
    generate:
      adjList: {length: 500, inner_length: 4}
  - name: n=1000
    size: 1000
    variables: {m: 3000}
    generate:
      adjList: {length: 1000, inner_length: 4}
  - name: n=2000
    size: 2000
    variables: {m: 6000}
    generate:
      adjList: {length: 2000, inner_length: 4}
  - name: n=4000
    size: 4000
    variables: {m: 12000}
    generate:
      adjList: {length: 4000, inner_length: 4}
  - name: n=8000
    size: 8000
    variables: {m: 24000}
    generate:
      adjList: {length: 8000, inner_length: 4}
  - name: n=16000
    size: 16000
    variables: {m: 48000}
    generate:
      adjList: {length: 16000, inner_length: 4}

ladders:
  - climbs: m
    about: with 1,000 nodes
    cases:
      - name: m=2000
        size: 2000
        variables: {n: 1000}
        generate:
          adjList: {length: 1000, inner_length: 2}
      - name: m=4000
        size: 4000
        variables: {n: 1000}
        generate:
          adjList: {length: 1000, inner_length: 6}
      - name: m=8000
        size: 8000
        variables: {n: 1000}
        generate:
          adjList: {length: 1000, inner_length: 14}
      - name: m=16000
        size: 16000
        variables: {n: 1000}
        generate:
          adjList: {length: 1000, inner_length: 30}
      - name: m=32000
        size: 32000
        variables: {n: 1000}
        generate:
          adjList: {length: 1000, inner_length: 62}
      - name: m=64000
        size: 64000
        variables: {n: 1000}
        generate:
          adjList: {length: 1000, inner_length: 126}
