# The nodes form one branch, and both lie near its end.
cases:
  - name: n=500
    size: 500
    variables: {h: 500}
    generate:
      root: {length: 500, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=1000
    size: 1000
    variables: {h: 1000}
    generate:
      root: {length: 1000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=2000
    size: 2000
    variables: {h: 2000}
    generate:
      root: {length: 2000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=4000
    size: 4000
    variables: {h: 4000}
    generate:
      root: {length: 4000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=8000
    size: 8000
    variables: {h: 8000}
    generate:
      root: {length: 8000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=16000
    size: 16000
    variables: {h: 16000}
    generate:
      root: {length: 16000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=32000
    size: 32000
    variables: {h: 32000}
    generate:
      root: {length: 32000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}

ladders:
  - climbs: n
    about: on a balanced tree
    cases:
      - name: n=500
        size: 500
        variables: {h: 9}
        generate:
          root: {length: 500, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}
          p: {min: 0, max: 0}
          q: {min: 20000000, max: 20000000}
      - name: n=1000
        size: 1000
        variables: {h: 10}
        generate:
          root: {length: 1000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}
          p: {min: 0, max: 0}
          q: {min: 20000000, max: 20000000}
      - name: n=2000
        size: 2000
        variables: {h: 11}
        generate:
          root: {length: 2000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}
          p: {min: 0, max: 0}
          q: {min: 20000000, max: 20000000}
      - name: n=4000
        size: 4000
        variables: {h: 12}
        generate:
          root: {length: 4000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}
          p: {min: 0, max: 0}
          q: {min: 20000000, max: 20000000}
      - name: n=8000
        size: 8000
        variables: {h: 13}
        generate:
          root: {length: 8000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}
          p: {min: 0, max: 0}
          q: {min: 20000000, max: 20000000}
      - name: n=16000
        size: 16000
        variables: {h: 14}
        generate:
          root: {length: 16000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}
          p: {min: 0, max: 0}
          q: {min: 20000000, max: 20000000}
      - name: n=32000
        size: 32000
        variables: {h: 15}
        generate:
          root: {length: 32000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: balanced}
          p: {min: 0, max: 0}
          q: {min: 20000000, max: 20000000}
