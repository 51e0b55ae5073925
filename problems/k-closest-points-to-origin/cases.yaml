cases:
  - {name: a straight line, input: {points: [[0, 5], [3, -3]], k: 1}, expected: [[3,-3]]}
  - name: two of four
    input: {points: [[6, 1], [-2, 0], [4, -7], [1, 2]], k: 2}
    expected: [[-2,0],[1,2]]
  - {name: a point twice, input: {points: [[1, 1], [8, 0], [1, 1]], k: 2}, expected: [[1,1],[1,1]]}
  - {name: only the origin, input: {points: [[0, 0]], k: 1}, expected: [[0,0]]}
  - name: all of them
    input: {points: [[9, -1], [0, 0], [-4, 2]], k: 3}
    expected: [[9,-1],[0,0],[-4,2]]
    graded: true
  - name: ties on both sides
    input: {points: [[6, 0], [3, 4], [0, -6], [-5, 0], [4, -3]], k: 3}
    expected: [[3,4],[-5,0],[4,-3]]
    graded: true
  - name: nearly as far
    input: {points: [[10000, 1], [0, -10000], [-1, 10000]], k: 1}
    expected: [[0,-10000]]
    graded: true
  - name: the corners
    input: {points: [[10000, 10000], [-10000, 9999], [-10000, -10000], [9999, 9999]], k: 2}
    expected: [[-10000,9999],[9999,9999]]
    graded: true
  - {name: the most points, make: half are wanted, size: 10000, graded: true}
