# n is the number of nodes, in lists of ten.
cases:
  - name: n=1000
    size: 1000
    generate:
      lists: {length: 100, inner_length: 10, min: -10000, max: 10000, sorted: true}
  - name: n=2000
    size: 2000
    generate:
      lists: {length: 200, inner_length: 10, min: -10000, max: 10000, sorted: true}
  - name: n=4000
    size: 4000
    generate:
      lists: {length: 400, inner_length: 10, min: -10000, max: 10000, sorted: true}
  - name: n=8000
    size: 8000
    generate:
      lists: {length: 800, inner_length: 10, min: -10000, max: 10000, sorted: true}
  - name: n=16000
    size: 16000
    generate:
      lists: {length: 1600, inner_length: 10, min: -10000, max: 10000, sorted: true}
  - name: n=32000
    size: 32000
    generate:
      lists: {length: 3200, inner_length: 10, min: -10000, max: 10000, sorted: true}
  - name: n=64000
    size: 64000
    generate:
      lists: {length: 6400, inner_length: 10, min: -10000, max: 10000, sorted: true}
