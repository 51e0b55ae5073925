cases:
  - {name: the largest leaves, input: {nums: [4, 9, 2, 6, 1, 3], k: 3}, expected: [9, 9, 6, 6]}
  - {name: all negative, input: {nums: [-2, -5, -7, -1], k: 2}, expected: [-2, -5, -1]}
  - {name: one window, input: {nums: [8, 0, 8], k: 3}, expected: [8]}
  - {name: a width of one, input: {nums: [5, -3, 4], k: 1}, expected: [5, -3, 4]}
  - {name: one number, input: {nums: [-10000], k: 1}, expected: [-10000], graded: true}
  - {name: the largest twice, input: {nums: [7, 7, 2, 1, 0], k: 3}, expected: [7, 7, 2], graded: true}
  - {name: one beats several, input: {nums: [9, 3, 2, 1, 5, 0, 0], k: 5}, expected: [9, 5, 5], graded: true}
  - name: the ends of the range
    input: {nums: [10000, -10000, -10000, 10000], k: 2}
    expected: [10000, -10000, 10000]
    graded: true
  - name: many narrow windows
    generate: {nums: {length: 5000, min: -10000, max: 10000}, k: {min: 40, max: 40}}
    graded: true
  - {name: a long fall, make: falling, size: 100000, graded: true}
