cases:
  - name: a search tree
    input: {root: [40, 20, 70, 10, 30]}
    expected: true
  - name: too large for its grandparent
    input: {root: [40, 20, 70, 10, 50]}
    expected: false
  - name: equal on the right
    input: {root: [6, null, 6]}
    expected: false
  - name: one node
    input: {root: [0]}
    expected: true
  - name: equal on the left
    input: {root: [6, 6]}
    expected: false
    graded: true
  - name: equal to a lower bound of zero
    input: {root: [0, null, 5, 0]}
    expected: false
    graded: true
  - name: past an upper bound of zero
    input: {root: [0, -5, null, null, 1]}
    expected: false
    graded: true
  - name: too small for the root three levels up
    input: {root: [10, 5, 30, null, null, 20, 40, 9]}
    expected: false
    graded: true
  - name: the least value
    input: {root: [-2147483648]}
    expected: true
    graded: true
  - name: the greatest value
    input: {root: [2147483647]}
    expected: true
    graded: true
  - name: the least value twice
    input: {root: [-2147483648, -2147483648]}
    expected: false
    graded: true
  - name: the greatest value twice
    input: {root: [2147483647, null, 2147483647]}
    expected: false
    graded: true
  - name: both limits
    input: {root: [-2147483648, null, 2147483647, 2147483646, null, -2147483647]}
    expected: true
    graded: true
  - name: both limits the wrong way round
    input: {root: [2147483647, null, -2147483648]}
    expected: false
    graded: true
  - name: one long branch
    generate:
      root: {length: 10000, min: -2147483648, max: 2147483647, distinct: true, sorted: true, lean: zigzag}
    graded: true
  - {name: one fault deep in a large tree, make: one fault, size: 4000, graded: true}
