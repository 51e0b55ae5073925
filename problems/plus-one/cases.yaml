cases:
  - {name: no carry, input: {digits: [5, 0, 7]}, expected: [5,0,8]}
  - {name: the carry stops, input: {digits: [9, 2, 9, 9]}, expected: [9,3,0,0]}
  - {name: all nines, input: {digits: [9, 9, 9]}, expected: [1,0,0,0]}
  - {name: zero, input: {digits: [0]}, expected: [1]}
  - {name: the first digit becomes nine, input: {digits: [8, 9, 9]}, expected: [9,0,0], graded: true}
  - {name: nines that stay, input: {digits: [9, 9, 8]}, expected: [9,9,9], graded: true}
  - name: past 32 bits
    input: {digits: [2, 1, 4, 7, 4, 8, 3, 6, 4, 7]}
    expected: [2,1,4,7,4,8,3,6,4,8]
    graded: true
  - name: past 64 bits
    input: {digits: [3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 9]}
    expected: [3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,0]
    graded: true
  - {name: the most digits, generate: {digits: {length: 100, min: 1, max: 9}}, graded: true}
  - {name: the most nines, generate: {digits: {length: 100, min: 9, max: 9}}, graded: true}
