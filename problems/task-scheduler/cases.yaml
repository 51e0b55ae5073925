cases:
  - {name: one letter sets the pace, input: {tasks: [P, Q, P, P], n: 2}, expected: 7}
  - {name: two letters tie, input: {tasks: [X, X, "Y", "Y"], n: 3}, expected: 6}
  - {name: never idle, input: {tasks: [K, L, M, K, "N"], n: 1}, expected: 5}
  - {name: one task, input: {tasks: [G], n: 9}, expected: 1}
  - {name: no wait, input: {tasks: [D, D, D], n: 0}, expected: 3}
  - {name: the gaps are just filled, input: {tasks: [B, C, D, E, E, E, F], n: 2}, expected: 7, graded: true}
  - {name: more ties than a round holds, input: {tasks: [R, S, T, R, S, T], n: 1}, expected: 6, graded: true}
  - {name: the rare ones must be spread, input: {tasks: [A, B, C, Z, Z, Z, Z], n: 1}, expected: 7, graded: true}
  - {name: the longest wait, input: {tasks: [Z, A, Z, A, Z], n: 100}, expected: 203, graded: true}
  - name: every letter ties
    input:
      tasks: [A, B, C, D, E, F, G, H, I, J, K, L, M, "N", O, P, Q, R, S, T, U, V, W, X, "Y", Z,
              A, B, C, D, E, F, G, H, I, J, K, L, M, "N", O, P, Q, R, S, T, U, V, W, X, "Y", Z]
      n: 40
    expected: 67
    graded: true
  - name: mostly idle
    generate:
      tasks: {length: 3000, alphabet: Z}
      n: {min: 100, max: 100}
    graded: true
  - name: the most tasks
    generate:
      tasks: {length: 10000, alphabet: A-Z}
      n: {min: 25, max: 25}
    graded: true
