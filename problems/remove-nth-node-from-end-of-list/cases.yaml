cases:
  - name: inside the list
    input: {head: [12, 7, 30, 9, 4, 18], n: 3}
    expected: [12,7,30,4,18]
  - name: the head
    input: {head: [6, 2, 8], n: 3}
    expected: [2,8]
  - name: the only node
    input: {head: [5], n: 1}
    expected: []
  - name: the last node
    input: {head: [6, 2, 8], n: 1}
    expected: [6,2]
  - name: the first of two
    input: {head: [3, 9], n: 2}
    expected: [9]
    graded: true
  - name: the second of two
    input: {head: [3, 9], n: 1}
    expected: [3]
    graded: true
  - name: just after the head
    input: {head: [10, 20, 30, 40], n: 3}
    expected: [10,30,40]
    graded: true
  - name: repeated values
    input: {head: [0, 100, 0, 100, 0], n: 3}
    expected: [0,100,100,0]
    graded: true
  - name: the head of the longest
    input:
      head: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]
      n: 30
    expected: [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29]
    graded: true
  - name: the end of the longest
    input:
      head: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]
      n: 1
    expected: [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28]
    graded: true
