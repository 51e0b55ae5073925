cases:
  - name: one letter
    input: {s: "k"}
    expected: 1
  - name: letters only
    input: {s: "dog"}
    expected: 3
  - name: an even length
    input: {s: "deed"}
    expected: 6
  - name: two that overlap
    input: {s: "cocoa"}
    expected: 7
  - name: a pair
    input: {s: "zz"}
    expected: 3
    graded: true
  - name: a run
    input: {s: "mmmmm"}
    expected: 15
    graded: true
  - name: the ends match and the inside does not
    input: {s: "area"}
    expected: 4
    graded: true
  - name: one inside another
    input: {s: "rotator"}
    expected: 10
    graded: true
  - name: the outer two pairs match
    input: {s: "abcdba"}
    expected: 6
    graded: true
  - name: one letter throughout
    generate:
      s: {length: 1000, alphabet: a}
    graded: true
  - name: two letters at random
    generate:
      s: {length: 1000, alphabet: yz}
    graded: true
