# n is the number of nodes. The whole list is one ring.
cases:
  - name: n=1000
    size: 1000
    generate:
      head: {length: 1000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
  - name: n=2000
    size: 2000
    generate:
      head: {length: 2000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
  - name: n=4000
    size: 4000
    generate:
      head: {length: 4000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
  - name: n=8000
    size: 8000
    generate:
      head: {length: 8000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
  - name: n=16000
    size: 16000
    generate:
      head: {length: 16000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
  - name: n=32000
    size: 32000
    generate:
      head: {length: 32000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
  - name: n=64000
    size: 64000
    generate:
      head: {length: 64000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
