cases:
  - name: one
    input: {n: 1}
    expected: 1
  - name: three ones
    input: {n: 22}
    expected: 3
  - name: a power of two
    input: {n: 64}
    expected: 1
  - name: one zero
    input: {n: 1021}
    expected: 9
  - name: sixteen ones
    input: {n: 65535}
    expected: 16
    graded: true
  - name: only the highest bit
    input: {n: 1073741824}
    expected: 1
    graded: true
  - name: the highest and the lowest
    input: {n: 1073741825}
    expected: 2
    graded: true
  - name: every other bit
    input: {n: 1431655765}
    expected: 16
    graded: true
  - name: the greatest
    input: {n: 2147483647}
    expected: 31
    graded: true
