cases:
  - name: one of two is captured
    input: {board: [["X","X","X","X","O"],["X","O","O","X","O"],["X","X","X","X","X"]]}
    expected: [["X","X","X","X","O"],["X","X","X","X","O"],["X","X","X","X","X"]]
  - name: a way out
    input: {board: [["X","X","X","X"],["X","O","O","X"],["X","X","O","X"]]}
    expected: [["X","X","X","X"],["X","O","O","X"],["X","X","O","X"]]
  - name: a corner is no way out
    input: {board: [["O","X","X"],["X","O","X"],["X","X","X"]]}
    expected: [["O","X","X"],["X","X","X"],["X","X","X"]]
  - name: one cell
    input: {board: [["O"]]}
    expected: [["O"]]
  - name: two rows
    input: {board: [["X","O","X"],["X","X","X"]]}
    expected: [["X","O","X"],["X","X","X"]]
    graded: true
  - name: out at the top
    input: {board: [["X","O","X"],["X","O","X"],["X","O","X"],["X","X","X"]]}
    expected: [["X","O","X"],["X","O","X"],["X","O","X"],["X","X","X"]]
    graded: true
  - name: out at the left
    input: {board: [["X","X","X","X"],["O","O","O","X"],["X","X","X","X"]]}
    expected: [["X","X","X","X"],["O","O","O","X"],["X","X","X","X"]]
    graded: true
  - name: out at the right
    input: {board: [["X","X","X"],["X","X","X"],["X","X","X"],["X","O","O"],["X","X","X"]]}
    expected: [["X","X","X"],["X","X","X"],["X","X","X"],["X","O","O"],["X","X","X"]]
    graded: true
  - name: one on each side
    input: {board: [["X","X","O","X","X"],["X","X","X","X","X"],["O","X","O","X","O"],["X","X","X","X","X"],["X","X","O","X","X"]]}
    expected: [["X","X","O","X","X"],["X","X","X","X","X"],["O","X","X","X","O"],["X","X","X","X","X"],["X","X","O","X","X"]]
    graded: true
  - name: captured inside a safe ring
    input: {board: [["O","O","O","O","O"],["O","X","X","X","O"],["O","X","O","X","O"],["O","X","X","X","O"],["O","O","O","O","O"]]}
    expected: [["O","O","O","O","O"],["O","X","X","X","O"],["O","X","X","X","O"],["O","X","X","X","O"],["O","O","O","O","O"]]
    graded: true
  - name: a winding way out
    input: {board: [["X","X","X","X","X"],["X","O","O","O","X"],["X","O","X","O","X"],["X","X","X","O","X"],["X","X","X","O","X"]]}
    expected: [["X","X","X","X","X"],["X","O","O","O","X"],["X","O","X","O","X"],["X","X","X","O","X"],["X","X","X","O","X"]]
    graded: true
  - name: the longest rows
    generate:
      board: {length: 8, inner_length: 200, alphabet: XO}
    graded: true
  - name: the longest columns
    generate:
      board: {length: 200, inner_length: 8, alphabet: XO}
    graded: true
  - {name: one huge captured region, make: sealed, size: 150, graded: true}
  - {name: one huge region with one way out, make: one gap, size: 200, graded: true}
