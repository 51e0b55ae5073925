cases:
  - name: the lower of two passes
    input: {grid: [[0,7,2],[1,8,3],[5,6,4]]}
    expected: 6
  - name: the start is highest
    input: {grid: [[3,0],[1,2]]}
    expected: 3
  - name: one cell
    input: {grid: [[0]]}
    expected: 0
  - name: the goal is highest
    input: {grid: [[1,0],[2,3]]}
    expected: 3
    graded: true
  - name: no swimming across a corner
    input: {grid: [[1,3],[2,0]]}
    expected: 2
    graded: true
  - name: the lower first step misleads
    input: {grid: [[0,1,7],[4,8,6],[5,3,2]]}
    expected: 5
    graded: true
  - name: the route turns up
    input: {grid: [[0,24,6,7,8],[1,23,5,22,9],[2,3,4,21,10],[17,18,19,20,11],[16,15,14,13,12]]}
    expected: 12
    graded: true
  - name: the route turns left
    input: {grid: [[12,11,10,17,16],[24,23,9,18,15],[6,7,8,19,14],[5,22,21,20,13],[4,3,2,1,0]]}
    expected: 12
    graded: true
  - {name: a winding channel, make: channel, size: 49, graded: true}
  - {name: the goal goes under last, make: high goal, size: 50, graded: true}
  - {name: scattered heights, make: scattered, size: 50, graded: true}
