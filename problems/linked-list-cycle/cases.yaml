cases:
  - input: {head: [5, 6, 7, 8], pos: 2}
    expected: true
  - input: {head: [9], pos: 0}
    expected: true
  - input: {head: [3, 3], pos: -1}
    expected: false
  - input: {head: [], pos: -1}
    expected: false
  - input: {head: [1], pos: -1}
    expected: false
  - input: {head: [1, 2], pos: 0}
    expected: true
    graded: true
  - input: {head: [4, 0, 4], pos: -1}
    expected: false
    graded: true
  - name: the tail links to itself
    input: {head: [1, 2, 3, 4, 5], pos: 4}
    expected: true
    graded: true
  - name: both limits
    input: {head: [100000, -100000, 0, 100000, -1, -100000], pos: -1}
    expected: false
    graded: true
  - name: the longest, straight
    generate:
      head: {length: 10000, min: -100000, max: 100000}
      pos: {min: -1, max: -1}
    graded: true
  - name: the longest, a ring
    generate:
      head: {length: 10000, min: -100000, max: 100000}
      pos: {min: 0, max: 0}
    graded: true
