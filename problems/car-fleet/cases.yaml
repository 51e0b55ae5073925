cases:
  - {name: one catches up, input: {target: 20, position: [4, 14, 0], speed: [2, 3, 5]}, expected: 2}
  - {name: they meet at the target, input: {target: 9, position: [3, 6], speed: [2, 1]}, expected: 1}
  - {name: out of road, input: {target: 9, position: [1, 6], speed: [2, 1]}, expected: 2}
  - {name: one car, input: {target: 1, position: [0], speed: [1]}, expected: 1}
  - {name: fractions matter, input: {target: 7, position: [0, 2], speed: [2, 2]}, expected: 2, graded: true}
  - {name: equal thirds, input: {target: 8, position: [7, 1], speed: [3, 21]}, expected: 1, graded: true}
  - name: the car ahead is held up
    input: {target: 30, position: [0, 10, 20], speed: [6, 10, 1]}
    expected: 1
    graded: true
  - name: the soonest arrival
    input: {target: 1000000, position: [999999, 999998], speed: [1000000, 1000000]}
    expected: 2
    graded: true
  - name: too close for a float
    input: {target: 1000000, position: [1, 2], speed: [1000000, 999999]}
    expected: 2
    graded: true
  - name: products past 32 bits
    input: {target: 1000000, position: [0, 500000, 1], speed: [1, 1000000, 3000]}
    expected: 3
    graded: true
  - name: mixed traffic
    generate:
      target: {min: 1000000, max: 1000000}
      position: {length: 3000, min: 0, max: 999999, distinct: true}
      speed: {length: 3000, min: 990000, max: 1000000}
    graded: true
  - name: none catches up
    generate:
      target: {min: 1000000, max: 1000000}
      position: {length: 60000, min: 0, max: 999999, distinct: true}
      speed: {length: 60000, min: 7, max: 7}
    graded: true
