# Equal letters can be cut anywhere, which is the worst case.
cases:
  - name: n=8
    input: {s: "aaaaaaaa"}
  - name: n=9
    input: {s: "aaaaaaaaa"}
  - name: n=10
    input: {s: "aaaaaaaaaa"}
  - name: n=11
    input: {s: "aaaaaaaaaaa"}
  - name: n=12
    input: {s: "aaaaaaaaaaaa"}
  - name: n=13
    input: {s: "aaaaaaaaaaaaa"}
  - name: n=14
    input: {s: "aaaaaaaaaaaaaa"}
  - name: n=15
    input: {s: "aaaaaaaaaaaaaaa"}
  - name: n=16
    input: {s: "aaaaaaaaaaaaaaaa"}
