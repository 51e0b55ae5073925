# n is the number of nodes. Each has about six neighbours.
cases:
  - name: n=250
    size: 250
    generate:
      adjList: {length: 250, inner_length: 4}
  - name: n=500
    size: 500
    generate:
      adjList: {length: 500, inner_length: 4}
  - name: n=1000
    size: 1000
    generate:
      adjList: {length: 1000, inner_length: 4}
  - name: n=2000
    size: 2000
    generate:
      adjList: {length: 2000, inner_length: 4}
  - name: n=4000
    size: 4000
    generate:
      adjList: {length: 4000, inner_length: 4}
  - name: n=8000
    size: 8000
    generate:
      adjList: {length: 8000, inner_length: 4}
  - name: n=16000
    size: 16000
    generate:
      adjList: {length: 16000, inner_length: 4}
