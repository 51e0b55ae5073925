cases:
  - input: {root: [5, 3, 8, 1]}
    expected: [5,8,3,null,null,null,1]
  - input: {root: [2, null, 6]}
    expected: [2,6]
  - input: {root: []}
    expected: []
  - input: {root: [0]}
    expected: [0]
  - name: full
    input: {root: [10, 20, 30, 40, 50, 60, 70]}
    expected: [10,30,20,70,60,50,40]
    graded: true
  - name: equal values
    input: {root: [1, 1, 1, null, 1, null, 1]}
    expected: [1,1,1,1,null,1]
    graded: true
  - name: both limits
    input: {root: [0, -100, 100, 0, null, 100, -100]}
    expected: [0,100,-100,-100,100,null,0]
    graded: true
  - name: one long branch
    generate:
      root: {length: 100, min: -100, max: 100, lean: left}
    graded: true
  - name: the largest
    generate:
      root: {length: 100, min: -100, max: 100}
    graded: true
