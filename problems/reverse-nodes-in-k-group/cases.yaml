cases:
  - name: two are left over
    input: {head: [10, 20, 30, 40, 50, 60, 70, 80], k: 3}
    expected: [30,20,10,60,50,40,70,80]
  - name: none is left over
    input: {head: [10, 20, 30, 40, 50, 60, 70, 80], k: 4}
    expected: [40,30,20,10,80,70,60,50]
  - name: groups of one
    input: {head: [9, 4, 6], k: 1}
    expected: [9,4,6]
  - name: one group
    input: {head: [9, 4, 6], k: 3}
    expected: [6,4,9]
  - name: one node
    input: {head: [0], k: 1}
    expected: [0]
    graded: true
  - name: one pair
    input: {head: [1000, 0], k: 2}
    expected: [0,1000]
    graded: true
  - name: one is left over
    input: {head: [7, 8, 9], k: 2}
    expected: [8,7,9]
    graded: true
  - name: one short of a second group
    input: {head: [11, 12, 13, 14, 15, 16, 17], k: 4}
    expected: [14,13,12,11,15,16,17]
    graded: true
  - name: repeated values
    input: {head: [5, 5, 0, 5, 0, 0], k: 2}
    expected: [5,5,5,0,0,0]
    graded: true
  - name: the longest, in pairs
    generate:
      head: {length: 5000, min: 0, max: 1000}
      k: {min: 2, max: 2}
    graded: true
  - name: the longest, as one group
    generate:
      head: {length: 5000, min: 0, max: 1000}
      k: {min: 5000, max: 5000}
    graded: true
