# The tree is balanced.
cases:
  - name: n=500
    size: 500
    variables: {h: 9}
    generate:
      root: {length: 500, min: -1000, max: 1000, lean: balanced}
  - name: n=1000
    size: 1000
    variables: {h: 10}
    generate:
      root: {length: 1000, min: -1000, max: 1000, lean: balanced}
  - name: n=2000
    size: 2000
    variables: {h: 11}
    generate:
      root: {length: 2000, min: -1000, max: 1000, lean: balanced}
  - name: n=4000
    size: 4000
    variables: {h: 12}
    generate:
      root: {length: 4000, min: -1000, max: 1000, lean: balanced}
  - name: n=8000
    size: 8000
    variables: {h: 13}
    generate:
      root: {length: 8000, min: -1000, max: 1000, lean: balanced}
  - name: n=16000
    size: 16000
    variables: {h: 14}
    generate:
      root: {length: 16000, min: -1000, max: 1000, lean: balanced}
  - name: n=32000
    size: 32000
    variables: {h: 15}
    generate:
      root: {length: 32000, min: -1000, max: 1000, lean: balanced}

ladders:
  - climbs: h
    about: on one long branch
    cases:
      - name: h=250
        size: 250
        variables: {n: 250}
        generate:
          root: {length: 250, min: -1000, max: 1000, lean: zigzag}
      - name: h=500
        size: 500
        variables: {n: 500}
        generate:
          root: {length: 500, min: -1000, max: 1000, lean: zigzag}
      - name: h=1000
        size: 1000
        variables: {n: 1000}
        generate:
          root: {length: 1000, min: -1000, max: 1000, lean: zigzag}
      - name: h=2000
        size: 2000
        variables: {n: 2000}
        generate:
          root: {length: 2000, min: -1000, max: 1000, lean: zigzag}
      - name: h=4000
        size: 4000
        variables: {n: 4000}
        generate:
          root: {length: 4000, min: -1000, max: 1000, lean: zigzag}
      - name: h=8000
        size: 8000
        variables: {n: 8000}
        generate:
          root: {length: 8000, min: -1000, max: 1000, lean: zigzag}
      - name: h=16000
        size: 16000
        variables: {n: 16000}
        generate:
          root: {length: 16000, min: -1000, max: 1000, lean: zigzag}
