cases:
  - name: two islands
    input: {grid: [["1","1","0","0"],["0","1","0","1"],["0","0","0","1"]]}
    expected: 2
  - name: only corners touch
    input: {grid: [["0","1","0"],["1","0","1"]]}
    expected: 3
  - name: one cell of land
    input: {grid: [["1"]]}
    expected: 1
  - name: only water
    input: {grid: [["0","0"]]}
    expected: 0
  - name: one column
    input: {grid: [["1"],["0"],["1"],["1"]]}
    expected: 2
    graded: true
  - name: the edges do not wrap
    input: {grid: [["1","0","1"],["0","0","0"],["1","0","1"]]}
    expected: 4
    graded: true
  - name: a hook
    input: {grid: [["0","0","0","0","1"],["1","0","1","0","1"],["1","0","0","0","1"],["1","1","1","1","1"]]}
    expected: 2
    graded: true
  - name: an island in a lake
    input: {grid: [["1","1","1","1","1"],["1","0","0","0","1"],["1","0","1","0","1"],["1","0","0","0","1"],["1","1","1","1","1"]]}
    expected: 2
    graded: true
  - name: the longest rows
    generate:
      grid: {length: 6, inner_length: 300, alphabet: "01"}
    graded: true
  - name: the longest columns
    generate:
      grid: {length: 300, inner_length: 6, alphabet: "01"}
    graded: true
  - {name: one winding island, make: winding, size: 61, graded: true}
  - {name: very many islands, make: chequered, size: 200, graded: true}
  - name: all land
    generate:
      grid: {length: 300, inner_length: 300, alphabet: "1"}
    graded: true
