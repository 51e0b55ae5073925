cases:
  - name: two trades
    input: {prices: [3, 8, 6, 1, 7]}
    expected: 11
  - name: no time to rest
    input: {prices: [2, 6, 1, 5]}
    expected: 4
  - name: falling
    input: {prices: [9, 7, 4]}
    expected: 0
  - name: one day
    input: {prices: [5]}
    expected: 0
  - name: rising
    input: {prices: [1, 2, 3, 4, 5]}
    expected: 4
  - name: flat
    input: {prices: [4, 4, 4]}
    expected: 0
    graded: true
  - name: hold through a dip
    input: {prices: [1, 4, 2, 9]}
    expected: 8
    graded: true
  - name: skip the small rise
    input: {prices: [2, 3, 1, 9]}
    expected: 8
    graded: true
  - name: sell before the peak
    input: {prices: [1, 5, 6, 0, 7]}
    expected: 11
    graded: true
  - name: a long rest
    input: {prices: [1, 6, 5, 4, 3, 9]}
    expected: 11
    graded: true
  - name: the greatest fall
    input: {prices: [1000, 0]}
    expected: 0
    graded: true
  - name: the greatest rises
    input: {prices: [0, 1000, 0, 0, 1000]}
    expected: 2000
    graded: true
  - name: the most days
    generate:
      prices: {length: 5000, min: 0, max: 1000}
    graded: true
