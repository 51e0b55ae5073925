cases:
  - name: the example
    input:
      calls: [KthLargest, add, add, add]
      arguments: [[2, [6, 11, 1]], [3], [15], [15]]
    expected: [null,6,11,15]
  - name: nothing to start with
    input:
      calls: [KthLargest, add, add]
      arguments: [[1, []], [-7], [-9]]
    expected: [null,-7,-7]
  - name: one short of k
    input:
      calls: [KthLargest, add, add, add]
      arguments: [[3, [8, 5]], [2], [6], [9]]
    expected: [null,2,5,6]
  - name: far more than k
    input:
      calls: [KthLargest, add, add]
      arguments: [[2, [3, 40, 7, 20, 1, 30, 9]], [0], [35]]
    expected: [null,30,35]
    graded: true
  - name: all equal
    input:
      calls: [KthLargest, add, add, add, add]
      arguments: [[3, [4, 4, 4]], [4], [5], [5], [5]]
    expected: [null,4,4,4,5]
    graded: true
  - name: both limits
    input:
      calls: [KthLargest, add, add, add]
      arguments: [[2, [-10000]], [-10000], [10000], [10000]]
    expected: [null,-10000,-10000,10000]
    graded: true
  - name: the most numbers
    generate:
      calls: {length: 10001, repeat: [add]}
      k: {min: 7000, max: 7000}
      nums: {length: 10000, min: -10000, max: 10000}
      val: {min: -10000, max: 10000}
    graded: true
  - name: the largest k
    generate:
      calls: {length: 4, repeat: [add]}
      k: {min: 10001, max: 10001}
      nums: {length: 10000, min: 0, max: 99}
      val: {min: -99, max: -1}
    graded: true
