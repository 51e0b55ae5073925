cases:
  - name: a star repeats
    input: {s: "moon", p: "mo*n"}
    expected: true
  - name: a dot is one letter
    input: {s: "moon", p: "m.n"}
    expected: false
  - name: a star may be empty
    input: {s: "cat", p: "x*c.*"}
    expected: true
  - name: only a dot
    input: {s: "a", p: "."}
    expected: true
  - name: only the start matches
    input: {s: "ab", p: "a"}
    expected: false
  - name: only the end matches
    input: {s: "ba", p: "a"}
    expected: false
    graded: true
  - name: pattern left over
    input: {s: "a", p: "ab"}
    expected: false
    graded: true
  - name: stars left over
    input: {s: "a", p: "ab*c*"}
    expected: true
    graded: true
  - name: stars at the start
    input: {s: "b", p: "a*a*b"}
    expected: true
    graded: true
  - name: a star gives one back
    input: {s: "aaa", p: "a*a"}
    expected: true
    graded: true
  - name: a star is not a wildcard
    input: {s: "xy", p: "x*"}
    expected: false
    graded: true
  - name: a starred dot takes different letters
    input: {s: "xyz", p: ".*"}
    expected: true
    graded: true
  - name: a letter after a starred dot
    input: {s: "ab", p: ".*c"}
    expected: false
    graded: true
  - name: a dot needs a letter
    input: {s: "a", p: ".*.."}
    expected: false
    graded: true
  # A memo that joins its two indices with nothing between them confuses (1, 12) with (11, 2).
  - name: a long run and then empty stars
    input: {s: "aaaaaaaaaaag", p: "a*b*c*d*e*f*g"}
    expected: true
    graded: true
  - name: empty stars and then a long run
    input: {s: "xgaaaaaaaaaa", p: ".*b*c*d*e*f*ga*"}
    expected: true
    graded: true
  - name: the longest with no star
    input: {s: "abcdefghijklmnopqrst", p: "abcdefghi.klmnopqrs."}
    expected: true
    graded: true
  - name: many stars that match
    input: {s: "zzzzzzzzzzzzzzzzzzzy", p: "z*z*z*z*z*z*z*z*z*.y"}
    expected: true
    graded: true
  - name: many stars and a bad end
    input: {s: "zzzzzzzzzzzzzzzzzzzy", p: "z*z*z*z*z*z*z*z*z*z*"}
    expected: false
    graded: true
  - name: many stars and a bad start
    input: {s: "yzzzzzzzzzzzzzzzzzzz", p: "z*z*z*z*z*z*z*z*z*z*"}
    expected: false
    graded: true
