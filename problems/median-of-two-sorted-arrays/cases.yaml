cases:
  - name: an odd count
    input: {nums1: [2, 9, 15], nums2: [4, 20]}
    expected: 9.0
  - name: an even count
    input: {nums1: [-3, 6], nums2: [1, 8, 10, 12]}
    expected: 7.0
  - name: the first is empty
    input: {nums1: [], nums2: [4, 7]}
    expected: 5.5
  - name: the second is empty
    input: {nums1: [5], nums2: []}
    expected: 5.0
  - name: one each
    input: {nums1: [3], nums2: [-4]}
    expected: -0.5
    graded: true
  - name: all equal
    input: {nums1: [6, 6], nums2: [6, 6, 6]}
    expected: 6.0
    graded: true
  - name: the shorter lies below
    input: {nums1: [1, 2], nums2: [10, 20, 30, 40]}
    expected: 15.0
    graded: true
  - name: the shorter lies above
    input: {nums1: [10, 20, 30, 40], nums2: [70, 80]}
    expected: 35.0
    graded: true
  - name: equal lengths, apart
    input: {nums1: [7, 8, 9], nums2: [1, 2, 4]}
    expected: 5.5
    graded: true
  - name: one among many
    input: {nums1: [11], nums2: [1, 5, 9, 13, 17, 21]}
    expected: 11.0
    graded: true
  - name: repeats count
    input: {nums1: [1, 1, 1], nums2: [1, 5, 9]}
    expected: 1.0
    graded: true
  - name: both limits
    input: {nums1: [-1000000], nums2: [1000000]}
    expected: 0.0
    graded: true
  - name: the highest values
    input: {nums1: [1000000], nums2: [1000000]}
    expected: 1000000.0
    graded: true
  - name: only the lowest value
    input: {nums1: [], nums2: [-1000000]}
    expected: -1000000.0
    graded: true
  - name: the lowest values
    input: {nums1: [-1000000, -1000000], nums2: []}
    expected: -1000000.0
    graded: true
  - name: only the highest value
    input: {nums1: [1000000], nums2: []}
    expected: 1000000.0
    graded: true
  - name: one against the longest
    generate:
      nums1: {length: 1000, min: -1000, max: 1000, sorted: true}
      nums2: {length: 1, min: 5000, max: 5000}
    graded: true
  - name: both the longest
    generate:
      nums1: {length: 1000, min: -1000000, max: 500000, sorted: true}
      nums2: {length: 1000, min: -500000, max: 1000000, sorted: true}
    graded: true
