cases:
  - name: just enough
    input: {gas: [2, 1, 6, 3], cost: [4, 2, 2, 4]}
    expected: 2
  - name: one unit short
    input: {gas: [3, 1, 2], cost: [2, 4, 1]}
    expected: -1
  - name: one station
    input: {gas: [5], cost: [5]}
    expected: 0
  - name: start at the first
    input: {gas: [3, 0, 0], cost: [1, 1, 1]}
    expected: 0
  - name: start at the last
    input: {gas: [0, 0, 3], cost: [1, 1, 1]}
    expected: 2
  - name: nothing at all
    input: {gas: [0], cost: [0]}
    expected: 0
    graded: true
  - name: one station and no gas
    input: {gas: [0], cost: [1]}
    expected: -1
    graded: true
  - name: fuel to spare
    input: {gas: [1, 7], cost: [4, 2]}
    expected: 1
    graded: true
  - name: not the first gain
    input: {gas: [3, 0, 4, 1], cost: [1, 4, 1, 2]}
    expected: 2
    graded: true
  - name: not the greatest gain
    input: {gas: [6, 0, 3, 3], cost: [1, 9, 1, 1]}
    expected: 2
    graded: true
  - name: the end of the array is not the end
    input: {gas: [0, 0, 5], cost: [3, 3, 1]}
    expected: -1
    graded: true
  - name: the ends of the range
    input: {gas: [0, 10000], cost: [10000, 0]}
    expected: 1
    graded: true
  - name: many starts fail late
    make: late climb
    size: 50000
    graded: true
