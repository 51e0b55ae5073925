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
    about: on dense graphs
    cases:
      - name: m=500
        size: 500
        variables: {n: 50}
        generate:
          adjList: {length: 50, inner_length: 18}
      - name: m=980
        size: 980
        variables: {n: 70}
        generate:
          adjList: {length: 70, inner_length: 26}
      - name: m=2000
        size: 2000
        variables: {n: 100}
        generate:
          adjList: {length: 100, inner_length: 38}
      - name: m=3920
        size: 3920
        variables: {n: 140}
        generate:
          adjList: {length: 140, inner_length: 54}
      - name: m=8000
        size: 8000
        variables: {n: 200}
        generate:
          adjList: {length: 200, inner_length: 78}
      - name: m=15680
        size: 15680
        variables: {n: 280}
        generate:
          adjList: {length: 280, inner_length: 110}
      - name: m=32000
        size: 32000
        variables: {n: 400}
        generate:
          adjList: {length: 400, inner_length: 158}
      - name: m=62720
        size: 62720
        variables: {n: 560}
        generate:
          adjList: {length: 560, inner_length: 222}
