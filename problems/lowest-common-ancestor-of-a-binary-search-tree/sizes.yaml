# n is the number of nodes. They form one branch, so n is the height too.
cases:
  - name: n=500
    size: 500
    generate:
      root: {length: 500, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=1000
    size: 1000
    generate:
      root: {length: 1000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=2000
    size: 2000
    generate:
      root: {length: 2000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=4000
    size: 4000
    generate:
      root: {length: 4000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=8000
    size: 8000
    generate:
      root: {length: 8000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=16000
    size: 16000
    generate:
      root: {length: 16000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
  - name: n=32000
    size: 32000
    generate:
      root: {length: 32000, min: 0, max: 1000000000, distinct: true, sorted: true, lean: left}
      p: {min: 0, max: 0}
      q: {min: 20000000, max: 20000000}
