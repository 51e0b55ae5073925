# The capacity grows with the number of calls.
cases:
  - name: n=1000
    size: 1000
    variables: {capacity: 100}
    generate:
      calls: {length: 1000, repeat: [put, get]}
      capacity: {min: 100, max: 100}
      key: {min: 0, max: 166}
      value: {min: 0, max: 100000}
  - name: n=2000
    size: 2000
    variables: {capacity: 200}
    generate:
      calls: {length: 2000, repeat: [put, get]}
      capacity: {min: 200, max: 200}
      key: {min: 0, max: 333}
      value: {min: 0, max: 100000}
  - name: n=4000
    size: 4000
    variables: {capacity: 400}
    generate:
      calls: {length: 4000, repeat: [put, get]}
      capacity: {min: 400, max: 400}
      key: {min: 0, max: 666}
      value: {min: 0, max: 100000}
  - name: n=8000
    size: 8000
    variables: {capacity: 800}
    generate:
      calls: {length: 8000, repeat: [put, get]}
      capacity: {min: 800, max: 800}
      key: {min: 0, max: 1333}
      value: {min: 0, max: 100000}
  - name: n=16000
    size: 16000
    variables: {capacity: 1600}
    generate:
      calls: {length: 16000, repeat: [put, get]}
      capacity: {min: 1600, max: 1600}
      key: {min: 0, max: 2666}
      value: {min: 0, max: 100000}
  - name: n=32000
    size: 32000
    variables: {capacity: 3200}
    generate:
      calls: {length: 32000, repeat: [put, get]}
      capacity: {min: 3200, max: 3200}
      key: {min: 0, max: 5333}
      value: {min: 0, max: 100000}
  - name: n=64000
    size: 64000
    variables: {capacity: 6400}
    generate:
      calls: {length: 64000, repeat: [put, get]}
      capacity: {min: 6400, max: 6400}
      key: {min: 0, max: 10666}
      value: {min: 0, max: 100000}

ladders:
  - climbs: n
    about: with a capacity of 50
    cases:
      - name: n=1000
        size: 1000
        variables: {capacity: 50}
        generate:
          calls: {length: 1000, repeat: [put, get]}
          capacity: {min: 50, max: 50}
          key: {min: 0, max: 83}
          value: {min: 0, max: 100000}
      - name: n=2000
        size: 2000
        variables: {capacity: 50}
        generate:
          calls: {length: 2000, repeat: [put, get]}
          capacity: {min: 50, max: 50}
          key: {min: 0, max: 83}
          value: {min: 0, max: 100000}
      - name: n=4000
        size: 4000
        variables: {capacity: 50}
        generate:
          calls: {length: 4000, repeat: [put, get]}
          capacity: {min: 50, max: 50}
          key: {min: 0, max: 83}
          value: {min: 0, max: 100000}
      - name: n=8000
        size: 8000
        variables: {capacity: 50}
        generate:
          calls: {length: 8000, repeat: [put, get]}
          capacity: {min: 50, max: 50}
          key: {min: 0, max: 83}
          value: {min: 0, max: 100000}
      - name: n=16000
        size: 16000
        variables: {capacity: 50}
        generate:
          calls: {length: 16000, repeat: [put, get]}
          capacity: {min: 50, max: 50}
          key: {min: 0, max: 83}
          value: {min: 0, max: 100000}
      - name: n=32000
        size: 32000
        variables: {capacity: 50}
        generate:
          calls: {length: 32000, repeat: [put, get]}
          capacity: {min: 50, max: 50}
          key: {min: 0, max: 83}
          value: {min: 0, max: 100000}
