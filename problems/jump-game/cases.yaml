cases:
  - name: over the zeros
    input: {nums: [1, 3, 0, 0, 2]}
    expected: true
  - name: one short
    input: {nums: [1, 2, 0, 0, 5]}
    expected: false
  - name: one index
    input: {nums: [0]}
    expected: true
  - name: stuck at the start
    input: {nums: [0, 4]}
    expected: false
  - name: the end holds zero
    input: {nums: [2, 0, 0]}
    expected: true
  - name: the longest jump is a trap
    input: {nums: [2, 4, 0, 0, 0, 1]}
    expected: true
    graded: true
  - name: a long jump out of reach
    input: {nums: [3, 1, 1, 0, 9, 9]}
    expected: false
    graded: true
  - name: an early jump reaches farther
    input: {nums: [5, 1, 0, 0, 0, 0]}
    expected: true
    graded: true
  - name: an early jump falls short
    input: {nums: [4, 1, 0, 0, 0, 0]}
    expected: false
    graded: true
  - name: far past the end
    input: {nums: [100000, 0, 0]}
    expected: true
    graded: true
  - name: every route ends at one zero
    make: funnel
    size: 2000
    graded: true
  - name: single steps all the way
    generate:
      nums: {length: 10000, min: 1, max: 1}
    expected: true
    graded: true
