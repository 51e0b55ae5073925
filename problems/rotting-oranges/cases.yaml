cases:
  - name: the rot forks
    input: {grid: [[1,1,0],[0,1,2],[1,1,0]]}
    expected: 3
  - name: from both ends
    input: {grid: [[2,1,1,1,2]]}
    expected: 2
  - name: cut off
    input: {grid: [[2,0],[0,1]]}
    expected: -1
  - name: an empty tray
    input: {grid: [[0]]}
    expected: 0
  - name: nothing is rotten
    input: {grid: [[1]]}
    expected: -1
    graded: true
  - name: nothing is fresh
    input: {grid: [[2,2]]}
    expected: 0
    graded: true
  - name: one minute
    input: {grid: [[1],[2]]}
    expected: 1
    graded: true
  - name: the edges do not wrap
    input: {grid: [[2,1,1,1]]}
    expected: 3
    graded: true
  - name: spoilt from two sides at once
    input: {grid: [[2,1,2],[0,0,0],[0,1,0]]}
    expected: -1
    graded: true
  - name: the slower of two groups
    input: {grid: [[2,1,0,1],[0,0,0,1],[1,2,0,1],[0,0,0,2]]}
    expected: 3
    graded: true
  - name: round a ring
    input: {grid: [[1,1,1],[1,0,1],[1,1,2]]}
    expected: 4
    graded: true
  - {name: a full tray, make: full, size: 10, graded: true}
  - {name: a winding line, make: winding, size: 10, graded: true}
