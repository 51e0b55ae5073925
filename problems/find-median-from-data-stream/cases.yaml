cases:
  - name: the example
    input:
      calls: [MedianFinder, addNum, findMedian, addNum, findMedian, addNum, findMedian]
      arguments: [[], [9], [], [2], [], [4], []]
    expected: [null,null,9.0,null,5.5,null,4.0]
  - name: a negative half
    input:
      calls: [MedianFinder, addNum, addNum, findMedian]
      arguments: [[], [-1], [-2], []]
    expected: [null,null,null,-1.5]
  - name: asked twice
    input:
      calls: [MedianFinder, addNum, addNum, addNum, findMedian, findMedian]
      arguments: [[], [0], [7], [0], [], []]
    expected: [null,null,null,null,0.0,0.0]
  - name: rising
    input:
      calls: [MedianFinder, addNum, addNum, addNum, addNum, findMedian, addNum, findMedian]
      arguments: [[], [1], [2], [10], [20], [], [100], []]
    expected: [null,null,null,null,null,6.0,null,10.0]
    graded: true
  - name: falling
    input:
      calls: [MedianFinder, addNum, addNum, addNum, addNum, findMedian, addNum, findMedian]
      arguments: [[], [100], [20], [10], [2], [], [1], []]
    expected: [null,null,null,null,null,15.0,null,10.0]
    graded: true
  - name: both limits
    input:
      calls: [MedianFinder, addNum, addNum, findMedian, addNum, addNum, findMedian]
      arguments: [[], [100000], [-100000], [], [100000], [99999], []]
    expected: [null,null,null,0.0,null,null,99999.5]
    graded: true
  - name: the most calls
    generate:
      calls: {length: 50001, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
    graded: true
