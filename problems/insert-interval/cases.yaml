cases:
  - name: joins two
    input: {intervals: [[0, 2], [5, 7], [9, 11], [14, 15]], newInterval: [6, 9]}
    expected: [[0,2],[5,11],[14,15]]
  - name: fits in a gap
    input: {intervals: [[1, 2], [8, 9]], newInterval: [3, 6]}
    expected: [[1,2],[3,6],[8,9]]
  - name: inside an old one
    input: {intervals: [[2, 10]], newInterval: [4, 4]}
    expected: [[2,10]]
  - name: an empty list
    input: {intervals: [], newInterval: [3, 8]}
    expected: [[3,8]]
  - name: goes first
    input: {intervals: [[1, 4]], newInterval: [0, 0]}
    expected: [[0,0],[1,4]]
    graded: true
  - name: goes last
    input: {intervals: [[7, 99999]], newInterval: [100000, 100000]}
    expected: [[7,99999],[100000,100000]]
    graded: true
  - name: touches at both ends
    input: {intervals: [[1, 3], [6, 6], [7, 8]], newInterval: [3, 6]}
    expected: [[1,6],[7,8]]
    graded: true
  - name: swallows them all
    input: {intervals: [[2, 3], [10, 20], [300, 400]], newInterval: [0, 100000]}
    expected: [[0,100000]]
    graded: true
  - {name: the longest list, make: middle half, size: 10000, graded: true}
