cases:
  - name: zero
    input: {n: 0}
    expected: 0
  - name: one low bit
    input: {n: 2}
    expected: 1073741824
  - name: three bits
    input: {n: 44}
    expected: 872415232
  - name: the highest bit
    input: {n: 1073741824}
    expected: 2
  - name: across the middle
    input: {n: 32768}
    expected: 65536
    graded: true
  - name: one whole byte
    input: {n: 65280}
    expected: 16711680
    graded: true
  - name: all four bytes differ
    input: {n: 305419896}
    expected: 510274632
    graded: true
  - name: every other bit
    input: {n: 715827882}
    expected: 1431655764
    graded: true
  - name: the greatest is its own reverse
    input: {n: 2147483646}
    expected: 2147483646
    graded: true
