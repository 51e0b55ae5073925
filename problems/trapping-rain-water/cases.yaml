cases:
  - name: two pools
    input: {height: [1, 4, 0, 2, 1, 5, 1, 3]}
    expected: 11
  - name: the right wall is lower
    input: {height: [6, 1, 3]}
    expected: 2
  - name: a hill
    input: {height: [2, 5, 8, 4]}
    expected: 0
  - name: one bar
    input: {height: [7]}
    expected: 0
  - name: two bars
    input: {height: [5, 3]}
    expected: 0
    graded: true
  - name: flat
    input: {height: [0, 0, 0]}
    expected: 0
    graded: true
  - name: the left wall is lower
    input: {height: [3, 1, 6]}
    expected: 2
    graded: true
  - name: several tallest bars
    input: {height: [4, 1, 4, 4, 0, 4]}
    expected: 7
    graded: true
  - name: a peak under water
    input: {height: [7, 1, 4, 1, 6]}
    expected: 12
    graded: true
  - name: pools that step down
    input: {height: [9, 2, 6, 1, 4, 0, 2]}
    expected: 9
    graded: true
  - name: open at both ends
    input: {height: [0, 0, 3, 0, 2, 0, 0]}
    expected: 2
    graded: true
  - name: the greatest height
    input: {height: [100000, 0, 99999]}
    expected: 99999
    graded: true
  - {name: the most water, make: basin, size: 20000, graded: true}
  - {name: one long valley, make: valley, size: 20000, graded: true}
  - {name: a long way down, make: descent, size: 20000, graded: true}
  - name: many in no order
    generate:
      height: {length: 3000, min: 0, max: 100000}
    graded: true
