cases:
  - {name: one change, input: {s: XYXXZX, k: 1}, expected: 4}
  - {name: two changes, input: {s: XYXXZX, k: 2}, expected: 6}
  - {name: no changes, input: {s: PQQRQ, k: 0}, expected: 2}
  - {name: one letter, input: {s: Z, k: 1}, expected: 1}
  - {name: changes to spare, input: {s: MMMN, k: 3}, expected: 4, graded: true}
  - {name: both ends change, input: {s: ZAAC, k: 2}, expected: 4, graded: true}
  - {name: all different, input: {s: ABCDEF, k: 2}, expected: 3, graded: true}
  - {name: the best comes first, input: {s: AAABCDBB, k: 1}, expected: 4, graded: true}
  - {name: a rarer letter wins, input: {s: ACDAEFAGHABBZB, k: 1}, expected: 4, graded: true}
  - name: mostly one letter
    generate: {s: {length: 5000, alphabet: AAAAAAZ}, k: {min: 20, max: 20}}
    graded: true
  - name: a very wide window
    generate: {s: {length: 100000, alphabet: A-Z}, k: {min: 40000, max: 40000}}
    graded: true
