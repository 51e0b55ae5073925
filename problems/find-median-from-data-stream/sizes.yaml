# n is the number of calls, half of which add a number.
cases:
  - name: n=2000
    size: 2000
    generate:
      calls: {length: 2000, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
  - name: n=4000
    size: 4000
    generate:
      calls: {length: 4000, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
  - name: n=8000
    size: 8000
    generate:
      calls: {length: 8000, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
  - name: n=16000
    size: 16000
    generate:
      calls: {length: 16000, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
  - name: n=32000
    size: 32000
    generate:
      calls: {length: 32000, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
  - name: n=64000
    size: 64000
    generate:
      calls: {length: 64000, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
  - name: n=128000
    size: 128000
    generate:
      calls: {length: 128000, repeat: [addNum, findMedian]}
      num: {min: -100000, max: 100000}
