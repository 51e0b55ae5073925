cases:
  - name: the example
    input:
      calls: [LRUCache, put, put, get, put, get, put, get]
      arguments: [[2], [7, 70], [8, 80], [7], [9, 90], [8], [7, 71], [9]]
    expected: [null,null,null,70,null,-1,null,90]
  - name: empty
    input:
      calls: [LRUCache, get]
      arguments: [[1], [0]]
    expected: [null,-1]
  - name: room for one
    input:
      calls: [LRUCache, put, get, put, get, get]
      arguments: [[1], [3, 30], [3], [4, 40], [3], [4]]
    expected: [null,null,30,null,-1,40]
  - name: zero as key and value
    input:
      calls: [LRUCache, put, put, get, put, get, get]
      arguments: [[2], [0, 0], [1, 5], [0], [2, 6], [0], [1]]
    expected: [null,null,null,0,null,0,-1]
    graded: true
  - name: an old use does not protect a key
    input:
      calls: [LRUCache, put, get, put, put, get]
      arguments: [[2], [1, 10], [1], [2, 20], [3, 30], [1]]
    expected: [null,null,10,null,null,-1]
    graded: true
  - name: an update is a use
    input:
      calls: [LRUCache, put, put, put, put, get, get]
      arguments: [[2], [1, 1], [2, 2], [1, 9], [3, 3], [1], [2]]
    expected: [null,null,null,null,null,9,-1]
    graded: true
  - name: an update evicts nothing
    input:
      calls: [LRUCache, put, put, put, get, get]
      arguments: [[2], [1, 1], [2, 2], [2, 9], [1], [2]]
    expected: [null,null,null,null,1,9]
    graded: true
  - name: a miss is no use
    input:
      calls: [LRUCache, put, get, put, get, put, get, get]
      arguments: [[2], [10000, 100000], [5], [6, 1], [10000], [5, 2], [6], [10000]]
    expected: [null,null,-1,null,100000,null,-1,100000]
    graded: true
  - name: the largest, often full
    generate:
      calls: {length: 40000, repeat: [put, get]}
      capacity: {min: 3000, max: 3000}
      key: {min: 0, max: 5000}
      value: {min: 0, max: 100000}
    graded: true
