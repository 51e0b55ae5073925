cases:
  - name: two stops
    input: {n: 4, flights: [[0,1,20],[1,2,30],[2,3,10],[0,2,90]], src: 0, dst: 3, k: 2}
    expected: 60
  - name: one stop
    input: {n: 4, flights: [[0,1,20],[1,2,30],[2,3,10],[0,2,90]], src: 0, dst: 3, k: 1}
    expected: 100
  - name: no stop
    input: {n: 4, flights: [[0,1,20],[1,2,30],[2,3,10],[0,2,90]], src: 0, dst: 3, k: 0}
    expected: -1
  - name: no flights
    input: {n: 2, flights: [], src: 0, dst: 1, k: 1}
    expected: -1
  - name: a direct flight
    input: {n: 2, flights: [[1,0,10000]], src: 1, dst: 0, k: 0}
    expected: 10000
    graded: true
  - name: the flight goes the other way
    input: {n: 2, flights: [[1,0,1]], src: 0, dst: 1, k: 1}
    expected: -1
    graded: true
  - name: fewer stops are cheaper
    input: {n: 3, flights: [[2,1,4],[1,0,4],[2,0,7]], src: 2, dst: 0, k: 2}
    expected: 7
    graded: true
  - name: a flight from an unreached city
    input: {n: 3, flights: [[1,2,10000],[0,2,9]], src: 0, dst: 2, k: 1}
    expected: 9
    graded: true
  - name: there and back again
    input: {n: 4, flights: [[0,1,1],[1,0,1],[1,2,50],[2,3,1]], src: 0, dst: 3, k: 3}
    expected: 52
    graded: true
  - name: the cheap way uses up the stops
    input: {n: 5, flights: [[0,1,1],[1,2,1],[0,2,8],[2,3,1],[3,4,1]], src: 0, dst: 4, k: 2}
    expected: 10
    graded: true
  - name: the highest numbers
    input: {n: 100, flights: [[99,98,3],[98,0,4]], src: 99, dst: 0, k: 99}
    expected: 7
    graded: true
  - {name: the dearest journey, make: chain, size: 100, graded: true}
  - {name: one stop too few, make: chain too long, size: 100, graded: true}
  - {name: cheap circles and no way there, make: circles, size: 60, graded: true}
  - {name: very many journeys, make: all ahead, size: 100, graded: true}
