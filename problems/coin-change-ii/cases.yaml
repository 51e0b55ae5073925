cases:
  - name: four ways
    input: {amount: 8, coins: [2, 3, 4]}
    expected: 4
  - name: no way
    input: {amount: 7, coins: [4, 6]}
    expected: 0
  - name: nothing to pay
    input: {amount: 0, coins: [3]}
    expected: 1
  - name: order does not count
    input: {amount: 3, coins: [1, 2]}
    expected: 2
  - name: one coin pays it
    input: {amount: 9, coins: [9]}
    expected: 1
  - name: the coin is too large
    input: {amount: 4, coins: [5000]}
    expected: 0
    graded: true
  - name: unsorted
    input: {amount: 6, coins: [5, 1, 7, 3]}
    expected: 4
    graded: true
  - name: the greatest coin
    input: {amount: 5000, coins: [5000]}
    expected: 1
    graded: true
  - name: ones and twos
    input: {amount: 5000, coins: [1, 2]}
    expected: 2501
    graded: true
  - name: very many ways
    input: {amount: 1400, coins: [1, 2, 5, 10, 20]}
    graded: true
  - name: smaller amounts overflow
    input:
      amount: 1999
      coins: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 1989]
    expected: 7
    graded: true
  - name: even coins and an odd amount
    input:
      amount: 1501
      coins: [50, 48, 46, 44, 42, 40, 38, 36, 34, 32, 30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2]
    expected: 0
    graded: true
  - name: the most kinds
    generate:
      amount: {min: 5000, max: 5000}
      coins: {length: 300, min: 2400, max: 5000, distinct: true}
    graded: true
