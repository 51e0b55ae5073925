cases:
  - name: some time to spare
    input: {piles: [9, 4, 14], h: 7}
    expected: 5
  - name: an hour for each pile
    input: {piles: [9, 4, 14], h: 3}
    expected: 14
  - name: plenty of time
    input: {piles: [2, 5], h: 20}
    expected: 1
  - name: one pile
    input: {piles: [10], h: 3}
    expected: 4
  - name: one banana
    input: {piles: [1], h: 1}
    expected: 1
    graded: true
  - name: several speeds take as long
    input: {piles: [12, 12], h: 4}
    expected: 6
    graded: true
  - name: no speed takes exactly h
    input: {piles: [6, 6, 6], h: 8}
    expected: 3
    graded: true
  - name: slower than the smallest pile
    input: {piles: [20, 30], h: 25}
    expected: 2
    graded: true
  - name: one hour short
    input: {piles: [1000000000], h: 999999999}
    expected: 2
    graded: true
  - name: the most hours
    input: {piles: [1000000000], h: 1000000000}
    expected: 1
    graded: true
  - name: the hours pass 32 bits
    input: {piles: [900000000, 900000000, 900000000], h: 1000000000}
    expected: 3
    graded: true
  - name: the highest speed
    input: {piles: [1000000000, 1, 999999999], h: 3}
    expected: 1000000000
    graded: true
  - name: half of the highest
    input: {piles: [999999999, 1000000000], h: 4}
    expected: 500000000
    graded: true
  - name: one banana too many for half
    input: {piles: [999999999], h: 2}
    expected: 500000000
    graded: true
  - name: just below the highest
    input: {piles: [1000000000, 999999999], h: 3}
    expected: 999999999
    graded: true
  - name: many piles, little time
    generate:
      piles: {length: 10000, min: 1, max: 1000000000}
      h: {min: 15000, max: 15000}
    graded: true
  - name: many piles, much time
    generate:
      piles: {length: 10000, min: 1, max: 1000000000}
      h: {min: 1000000000, max: 1000000000}
    graded: true
