cases:
  - name: four points
    input: {points: [[1,1],[4,1],[4,5],[0,3]]}
    expected: 10
  - name: two points
    input: {points: [[-3,2],[5,-1]]}
    expected: 11
  - name: one point
    input: {points: [[7,7]]}
    expected: 0
  - name: the first is in the middle
    input: {points: [[0,0],[2,0],[-3,0]]}
    expected: 5
    graded: true
  - name: two clusters
    input: {points: [[0,0],[50,0],[1,0],[51,0]]}
    expected: 51
    graded: true
  - name: a star
    input: {points: [[0,5],[5,0],[0,0],[-5,0],[0,-5]]}
    expected: 20
    graded: true
  - name: the cheapest links make a cycle
    input: {points: [[0,0],[0,1],[1,0],[1,1],[9,9]]}
    expected: 19
    graded: true
  - name: the dearest link
    input: {points: [[-1000000,-1000000],[1000000,1000000]]}
    expected: 4000000
    graded: true
  - name: the four corners
    input: {points: [[-1000000,1000000],[1000000,-1000000],[1000000,1000000],[-1000000,-1000000]]}
    expected: 6000000
    graded: true
  - name: crowded with ties
    generate:
      points: {length: 150, inner_length: 2, min: -10, max: 10, distinct: true}
    graded: true
  - {name: two crowds far apart, make: two crowds, size: 250, graded: true}
  - name: many points far apart
    generate:
      points: {length: 700, inner_length: 2, min: -1000000, max: 1000000, distinct: true}
    graded: true
