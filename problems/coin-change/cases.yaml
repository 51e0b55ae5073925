cases:
  - name: nothing to pay
    input: {coins: [7], amount: 0}
    expected: 0
  - name: the coin is too large
    input: {coins: [5], amount: 3}
    expected: -1
  - name: cannot be made
    input: {coins: [4, 6], amount: 9}
    expected: -1
  - name: not the largest coin
    input: {coins: [1, 5, 6], amount: 10}
    expected: 2
  - name: one coin of one
    input: {coins: [1], amount: 1}
    expected: 1
    graded: true
  - name: the largest coin is a dead end
    input: {coins: [3, 5], amount: 9}
    expected: 3
    graded: true
  - name: in no order
    input: {coins: [20, 2, 9, 5], amount: 11}
    expected: 2
    graded: true
  - name: only the greatest coin
    input: {coins: [2147483647], amount: 6}
    expected: -1
    graded: true
  - name: the greatest coin beside a small one
    input: {coins: [2147483647, 2], amount: 6}
    expected: 3
    graded: true
  - name: one coin pays it all
    input: {coins: [9999, 10000, 10001], amount: 10000}
    expected: 1
    graded: true
  - name: the most coins
    input: {coins: [1], amount: 10000}
    expected: 10000
    graded: true
  - name: even coins and an odd amount
    input: {coins: [14, 2, 20, 8, 24, 4, 18, 10, 6, 22, 12, 16], amount: 9999}
    expected: -1
    graded: true
  - name: twelve close values
    input: {coins: [95, 89, 100, 92, 97, 90, 99, 94, 91, 98, 93, 96], amount: 9901}
    expected: 100
    graded: true
