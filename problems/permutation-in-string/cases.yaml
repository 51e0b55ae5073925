cases:
  - {name: in the middle, input: {s1: tea, s2: plates}, expected: true}
  - {name: a letter in the way, input: {s1: tea, s2: taken}, expected: false}
  - {name: other amounts, input: {s1: loo, s2: lolly}, expected: false}
  - {name: s1 is longer, input: {s1: stop, s2: pot}, expected: false}
  - {name: one letter each, input: {s1: z, s2: z}, expected: true, graded: true}
  - {name: the same sum of codes, input: {s1: ad, s2: bc}, expected: false, graded: true}
  - {name: the same sum of squares too, input: {s1: hkmn, s2: ijlo}, expected: false, graded: true}
  - {name: the first window, input: {s1: az, s2: zany}, expected: true, graded: true}
  - {name: the last window, input: {s1: zip, s2: zappiz}, expected: true, graded: true}
  - {name: no wrapping round, input: {s1: az, s2: amz}, expected: false, graded: true}
  - {name: one copy too many at first, input: {s1: nno, s2: nnnno}, expected: true, graded: true}
  - {name: a match that begins inside a failed one, input: {s1: abc, s2: abac}, expected: true, graded: true}
  - {name: the whole alphabet, input: {s1: abcdefghijklmnopqrstuvwxyz, s2: qqwertyuiopasdfghjklzxcvbnm}, expected: true, graded: true}
  - name: counts past one byte
    generate: {s1: {length: 256, alphabet: a}, s2: {length: 300, alphabet: b}}
    graded: true
  - name: long with no match
    generate: {s1: {length: 600, alphabet: a-z}, s2: {length: 10000, alphabet: a-z}}
    graded: true
  - {name: long with the match last, make: match last, size: 10000, graded: true}
