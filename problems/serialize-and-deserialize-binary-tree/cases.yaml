cases:
  - input: {root: [8, -3, 12, null, 5]}
    expected: [8,-3,12,null,5]
  - input: {root: [7, null, 7]}
    expected: [7,null,7]
  - input: {root: []}
    expected: []
  - input: {root: [0]}
    expected: [0]
  - input: {root: [7, 7]}
    expected: [7,7]
    graded: true
  - name: values that pass for marks
    input: {root: [-1, 0, -1, 1000, -1000, null, 0]}
    expected: [-1,0,-1,1000,-1000,null,0]
    graded: true
  - name: character codes of marks
    input: {root: [35, 44, 32, 10, 110, 78, 124]}
    expected: [35,44,32,10,110,78,124]
    graded: true
  - name: one long branch
    generate:
      root: {length: 10000, min: -1000, max: 1000, lean: zigzag}
    graded: true
  - name: large and bushy
    generate:
      root: {length: 3000, min: -1000, max: 1000}
    graded: true
