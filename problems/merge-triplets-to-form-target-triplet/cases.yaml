cases:
  - name: leave one out
    input: {triplets: [[4, 1, 2], [9, 6, 5], [3, 6, 5]], target: [4, 6, 5]}
    expected: true
  - name: the needed one is too large
    input: {triplets: [[4, 1, 5], [5, 6, 2]], target: [4, 6, 5]}
    expected: false
  - name: there already
    input: {triplets: [[3, 3, 3]], target: [3, 3, 3]}
    expected: true
  - name: one place from each
    input: {triplets: [[7, 1, 1], [1, 8, 1], [1, 1, 9]], target: [7, 8, 9]}
    expected: true
  - name: short in the first place
    input: {triplets: [[1, 2, 2]], target: [2, 2, 2]}
    expected: false
    graded: true
  - name: short in the second place
    input: {triplets: [[2, 1, 2]], target: [2, 2, 2]}
    expected: false
    graded: true
  - name: short in the third place
    input: {triplets: [[2, 2, 1]], target: [2, 2, 2]}
    expected: false
    graded: true
  - name: over in the second place
    input: {triplets: [[2, 3, 2], [1, 2, 1]], target: [2, 2, 2]}
    expected: false
    graded: true
  - name: over in the third place
    input: {triplets: [[2, 2, 3], [1, 1, 2]], target: [2, 2, 2]}
    expected: false
    graded: true
  - name: in the wrong places
    input: {triplets: [[2, 3, 1], [3, 1, 2]], target: [1, 2, 3]}
    expected: false
    graded: true
  - name: none is safe for the least target
    input: {triplets: [[1, 2, 1]], target: [1, 1, 1]}
    expected: false
    graded: true
  - name: the least target
    input: {triplets: [[2, 1, 1], [1, 1, 1]], target: [1, 1, 1]}
    expected: true
    graded: true
  - name: the greatest target
    input: {triplets: [[1000, 1, 1000], [1, 1000, 1]], target: [1000, 1000, 1000]}
    expected: true
    graded: true
  - name: many of which some are too large
    generate:
      triplets: {length: 5000, min: 1, max: 100, inner_length: 3}
      target: {length: 3, min: 90, max: 90}
    expected: true
    graded: true
  - name: very many and no safe one for the third place
    make: unsafe third
    size: 20000
    graded: true
