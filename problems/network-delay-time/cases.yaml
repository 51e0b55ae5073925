cases:
  - name: a detour is quicker
    input: {times: [[1,2,7],[1,3,2],[3,2,3]], n: 3, k: 1}
    expected: 5
  - name: two links at once
    input: {times: [[3,1,4],[3,2,6]], n: 3, k: 3}
    expected: 6
  - name: one never hears
    input: {times: [[1,2,5],[3,2,1]], n: 3, k: 1}
    expected: -1
  - name: no delay
    input: {times: [[2,1,0]], n: 2, k: 2}
    expected: 0
  - name: a cycle with no delay
    input: {times: [[1,2,0],[2,1,0],[2,3,100]], n: 3, k: 1}
    expected: 100
    graded: true
  - name: each way has its own delay
    input: {times: [[1,2,3],[2,1,9]], n: 2, k: 2}
    expected: 9
    graded: true
  - name: a node in no link
    input: {times: [[1,2,4]], n: 3, k: 1}
    expected: -1
    graded: true
  - name: no link leaves the start
    input: {times: [[1,100,4]], n: 100, k: 100}
    expected: -1
    graded: true
  - name: a late arrival changes nothing
    input: {times: [[1,2,1],[2,3,1],[1,3,100]], n: 3, k: 1}
    expected: 2
    graded: true
  - name: a gain must be passed on
    input: {times: [[4,5,1],[2,4,1],[3,2,1],[1,3,1],[1,2,9]], n: 5, k: 1}
    expected: 4
    graded: true
  - {name: the slowest chain, make: chain, size: 100, graded: true}
  - {name: every short cut is slower, make: dense, size: 4950, graded: true}
  - {name: the most links, make: crowded, size: 6000, graded: true}
