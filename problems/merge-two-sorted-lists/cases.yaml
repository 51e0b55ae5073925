cases:
  - name: they take turns
    input: {list1: [-2, 5, 9], list2: [3, 5, 12, 20]}
    expected: [-2,3,5,5,9,12,20]
  - name: the first is empty
    input: {list1: [], list2: [6, 7]}
    expected: [6,7]
  - name: both are empty
    input: {list1: [], list2: []}
    expected: []
  - name: one each
    input: {list1: [8], list2: [4]}
    expected: [4,8]
  - name: the second is empty
    input: {list1: [0, 3], list2: []}
    expected: [0,3]
    graded: true
  - name: the first lies above
    input: {list1: [10, 11, 12], list2: [1, 2]}
    expected: [1,2,10,11,12]
    graded: true
  - name: the first lies below
    input: {list1: [1, 2], list2: [10, 11, 12]}
    expected: [1,2,10,11,12]
    graded: true
  - name: all equal
    input: {list1: [0, 0], list2: [0, 0, 0]}
    expected: [0,0,0,0,0]
    graded: true
  - name: both limits
    input: {list1: [-100, 100], list2: [-100, 0, 100]}
    expected: [-100,-100,0,100,100]
    graded: true
  - name: both the longest
    generate:
      list1: {length: 50, min: -100, max: 100, sorted: true}
      list2: {length: 50, min: -100, max: 100, sorted: true}
    graded: true
