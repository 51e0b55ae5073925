cases:
  - name: one step
    input: {n: 1}
    expected: 1
  - name: two steps
    input: {n: 2}
    expected: 2
  - name: four steps
    input: {n: 4}
    expected: 5
  - name: seven steps
    input: {n: 7}
    expected: 21
  # The random inputs go up to 24, and these are all the rest. The tallest comes first, so that
  # a solution which is too slow is stopped at once.
  - name: the tallest staircase
    input: {n: 45}
    expected: 1836311903
    graded: true
  - name: 25 steps
    input: {n: 25}
    expected: 121393
    graded: true
  - name: 26 steps
    input: {n: 26}
    expected: 196418
    graded: true
  - name: 27 steps
    input: {n: 27}
    expected: 317811
    graded: true
  - name: 28 steps
    input: {n: 28}
    expected: 514229
    graded: true
  - name: 29 steps
    input: {n: 29}
    expected: 832040
    graded: true
  - name: 30 steps
    input: {n: 30}
    expected: 1346269
    graded: true
  - name: 31 steps
    input: {n: 31}
    expected: 2178309
    graded: true
  - name: 32 steps
    input: {n: 32}
    expected: 3524578
    graded: true
  - name: 33 steps
    input: {n: 33}
    expected: 5702887
    graded: true
  - name: 34 steps
    input: {n: 34}
    expected: 9227465
    graded: true
  - name: 35 steps
    input: {n: 35}
    expected: 14930352
    graded: true
  - name: 36 steps
    input: {n: 36}
    expected: 24157817
    graded: true
  - name: 37 steps
    input: {n: 37}
    expected: 39088169
    graded: true
  - name: 38 steps
    input: {n: 38}
    expected: 63245986
    graded: true
  - name: 39 steps
    input: {n: 39}
    expected: 102334155
    graded: true
  - name: 40 steps
    input: {n: 40}
    expected: 165580141
    graded: true
  - name: 41 steps
    input: {n: 41}
    expected: 267914296
    graded: true
  - name: 42 steps
    input: {n: 42}
    expected: 433494437
    graded: true
  - name: 43 steps
    input: {n: 43}
    expected: 701408733
    graded: true
  - name: 44 steps
    input: {n: 44}
    expected: 1134903170
    graded: true
