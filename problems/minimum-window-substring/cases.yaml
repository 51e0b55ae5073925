cases:
  - {name: a letter between, input: {s: cabbages, t: sag}, expected: ages}
  - {name: a letter twice, input: {s: bookkeeper, t: eke}, expected: kee}
  - {name: capitals differ, input: {s: Tart, t: tt}, expected: ""}
  - {name: the whole string, input: {s: zebra, t: az}, expected: zebra}
  - {name: one letter, input: {s: Z, t: Z}, expected: Z, graded: true}
  - {name: t is longer, input: {s: ox, t: oxo}, expected: "", graded: true}
  - {name: spare copies do not help, input: {s: mmmm, t: mn}, expected: "", graded: true}
  - {name: the same answer twice, input: {s: upxxup, t: pu}, expected: up, graded: true}
  - {name: shrinks a long way, input: {s: AAAAxAz, t: zA}, expected: Az, graded: true}
  - {name: the best comes first, input: {s: pqxxpxq, t: qp}, expected: pq, graded: true}
  - {name: the best comes last, input: {s: pxxqxpq, t: qp}, expected: pq, graded: true}
  - name: every letter
    input:
      s: zzabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZZ
      t: ZYXWVUTSRQPONMLKJIHGFEDCBAzyxwvutsrqponmlkjihgfedcba
    expected: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ
    graded: true
  - {name: a long way apart, make: far apart, size: 100000, graded: true}
  - {name: the longest answer, make: both ends, size: 100000, graded: true}
