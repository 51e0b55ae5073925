cases:
  - name: the example
    input:
      calls: [MinStack, push, push, push, getMin, top, pop, pop, getMin]
      arguments: [[], [6], [2], [9], [], [], [], [], []]
    expected: [null,null,null,null,2,9,null,null,6]
  - name: one value
    input:
      calls: [MinStack, push, top, getMin]
      arguments: [[], [-4], [], []]
    expected: [null,null,-4,-4]
  - name: the smallest twice
    input:
      calls: [MinStack, push, push, push, pop, getMin, pop, getMin]
      arguments: [[], [8], [3], [3], [], [], [], []]
    expected: [null,null,null,null,null,3,null,8]
  - name: emptied and filled again
    input:
      calls: [MinStack, push, pop, push, getMin]
      arguments: [[], [1], [], [5], []]
    expected: [null,null,null,null,5]
    graded: true
  - name: a minimum of zero
    input:
      calls: [MinStack, push, push, getMin, top]
      arguments: [[], [0], [7], [], []]
    expected: [null,null,null,0,7]
    graded: true
  - name: equal large values
    input:
      calls: [MinStack, push, push, push, pop, pop, getMin]
      arguments: [[], [9000], [5000], [5000], [], [], []]
    expected: [null,null,null,null,null,null,9000]
    graded: true
  - name: the ends of the range
    input:
      calls: [MinStack, push, getMin, push, push, top, getMin, pop, top, pop, getMin]
      arguments: [[], [2147483647], [], [-2147483648], [2147483647], [], [], [], [], [], []]
    expected: [null,null,2147483647,null,null,2147483647,-2147483648,null,-2147483648,null,2147483647]
    graded: true
  - name: the most calls
    generate:
      calls: {length: 30001, repeat: [push, push, getMin, pop, top, push]}
      val: {min: -2147483648, max: 2147483647}
    graded: true
