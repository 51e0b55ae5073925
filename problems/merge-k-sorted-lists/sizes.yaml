# Each list has four nodes.
cases:
  - name: n=1000
    size: 1000
    variables: {k: 250}
    generate:
      lists: {length: 250, inner_length: 4, min: -10000, max: 10000, sorted: true}
  - name: n=2000
    size: 2000
    variables: {k: 500}
    generate:
      lists: {length: 500, inner_length: 4, min: -10000, max: 10000, sorted: true}
  - name: n=4000
    size: 4000
    variables: {k: 1000}
    generate:
      lists: {length: 1000, inner_length: 4, min: -10000, max: 10000, sorted: true}
  - name: n=8000
    size: 8000
    variables: {k: 2000}
    generate:
      lists: {length: 2000, inner_length: 4, min: -10000, max: 10000, sorted: true}
  - name: n=16000
    size: 16000
    variables: {k: 4000}
    generate:
      lists: {length: 4000, inner_length: 4, min: -10000, max: 10000, sorted: true}
  - name: n=32000
    size: 32000
    variables: {k: 8000}
    generate:
      lists: {length: 8000, inner_length: 4, min: -10000, max: 10000, sorted: true}
  - name: n=64000
    size: 64000
    variables: {k: 16000}
    generate:
      lists: {length: 16000, inner_length: 4, min: -10000, max: 10000, sorted: true}

ladders:
  - climbs: n
    about: in 8 lists
    cases:
      - name: n=1000
        size: 1000
        variables: {k: 8}
        generate:
          lists: {length: 8, inner_length: 125, min: -10000, max: 10000, sorted: true}
      - name: n=2000
        size: 2000
        variables: {k: 8}
        generate:
          lists: {length: 8, inner_length: 250, min: -10000, max: 10000, sorted: true}
      - name: n=4000
        size: 4000
        variables: {k: 8}
        generate:
          lists: {length: 8, inner_length: 500, min: -10000, max: 10000, sorted: true}
      - name: n=8000
        size: 8000
        variables: {k: 8}
        generate:
          lists: {length: 8, inner_length: 1000, min: -10000, max: 10000, sorted: true}
      - name: n=16000
        size: 16000
        variables: {k: 8}
        generate:
          lists: {length: 8, inner_length: 2000, min: -10000, max: 10000, sorted: true}
      - name: n=32000
        size: 32000
        variables: {k: 8}
        generate:
          lists: {length: 8, inner_length: 4000, min: -10000, max: 10000, sorted: true}
