cases:
  - name: the example
    input:
      calls: [DetectSquares, add, add, add, count, count, add, count]
      arguments: [[], [[2, 1]], [[2, 5]], [[6, 5]], [[6, 1]], [[7, 1]], [[2, 5]], [[6, 1]]]
    expected: [null,null,null,null,1,0,null,2]
  - name: no points
    input:
      calls: [DetectSquares, count]
      arguments: [[], [[0, 0]]]
    expected: [null,0]
  - name: no area
    input:
      calls: [DetectSquares, add, add, add, count]
      arguments: [[], [[4, 4]], [[4, 4]], [[4, 4]], [[4, 4]]]
    expected: [null,null,null,null,0]
  - name: a rectangle
    input:
      calls: [DetectSquares, add, add, add, count]
      arguments: [[], [[1, 3]], [[4, 1]], [[4, 3]], [[1, 1]]]
    expected: [null,null,null,null,0]
  - name: a tilted square
    input:
      calls: [DetectSquares, add, add, add, count]
      arguments: [[], [[0, 1]], [[2, 1]], [[1, 2]], [[1, 0]]]
    expected: [null,null,null,null,0]
    graded: true
  - name: the query is stored too
    input:
      calls: [DetectSquares, add, add, add, add, add, count, count]
      arguments: [[], [[0, 0]], [[0, 0]], [[0, 1]], [[1, 0]], [[1, 1]], [[0, 0]], [[1, 1]]]
    expected: [null,null,null,null,null,null,1,2]
    graded: true
  - name: all four directions
    input:
      calls: [DetectSquares, add, add, add, add, add, add, add, add, count, count]
      arguments: [[], [[3, 3]], [[3, 5]], [[3, 7]], [[5, 3]], [[5, 7]], [[7, 3]], [[7, 5]], [[7, 7]], [[5, 5]], [[3, 3]]]
    expected: [null,null,null,null,null,null,null,null,null,4,1]
    graded: true
  - name: the whole grid
    input:
      calls: [DetectSquares, add, add, add, count, add, count]
      arguments: [[], [[0, 1000]], [[1000, 0]], [[1000, 1000]], [[0, 0]], [[0, 0]], [[1000, 1000]]]
    expected: [null,null,null,null,1,null,1]
    graded: true
  - name: no wrapping round
    input:
      calls: [DetectSquares, add, add, add, count]
      arguments: [[], [[0, 1]], [[1000, 0]], [[1000, 1]], [[0, 0]]]
    expected: [null,null,null,null,0]
    graded: true
  - name: the top of a column is not the foot of the next
    input:
      calls: [DetectSquares, add, add, add, count, add, count]
      arguments: [[], [[6, 1]], [[7, 1]], [[6, 1000]], [[6, 0]], [[7, 0]], [[6, 0]]]
    expected: [null,null,null,null,0,null,1]
    graded: true
  - {name: many copies of three corners, make: copies, size: 3000, graded: true}
  - name: a crowded grid
    generate:
      calls: {length: 3001, repeat: [add, add, add, add, count]}
      point: {length: 2, min: 0, max: 39}
    graded: true
