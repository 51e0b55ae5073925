cases:
  - name: in turns
    input: {s1: "sun", s2: "map", s3: "smuanp"}
    expected: true
  - name: out of order
    input: {s1: "sun", s2: "map", s3: "smnaup"}
    expected: false
  - name: both offer the first letter
    input: {s1: "ab", s2: "ac", s3: "acab"}
    expected: true
  - name: all empty
    input: {s1: "", s2: "", s3: ""}
    expected: true
  - name: s3 is too short
    input: {s1: "a", s2: "b", s3: "a"}
    expected: false
  - name: only s3 has a letter
    input: {s1: "", s2: "", s3: "a"}
    expected: false
    graded: true
  - name: s3 is too long
    input: {s1: "a", s2: "b", s3: "abb"}
    expected: false
    graded: true
  - name: only s1
    input: {s1: "k", s2: "", s3: "k"}
    expected: true
    graded: true
  - name: only s2
    input: {s1: "", s2: "k", s3: "k"}
    expected: true
    graded: true
  - name: s1 reversed
    input: {s1: "ab", s2: "", s3: "ba"}
    expected: false
    graded: true
  - name: s2 reversed
    input: {s1: "", s2: "ab", s3: "ba"}
    expected: false
    graded: true
  - name: s1 must go first
    input: {s1: "ac", s2: "ab", s3: "acab"}
    expected: true
    graded: true
  - name: both need the same letter
    input: {s1: "ab", s2: "ba", s3: "abac"}
    expected: false
    graded: true
  - name: a bad start and a good end
    input: {s1: "ab", s2: "cd", s3: "xbcd"}
    expected: false
    graded: true
  # A memo that joins its two indices with nothing between them confuses (1, 12) with (11, 2).
  - name: twelve of s2 and one of s1
    input: {s1: "aaaaaaaaaaab", s2: "aaaaaaaaaaaac", s3: "aaaaaaaaaaaaacaaaaaaaaaab"}
    expected: true
    graded: true
  - name: eleven of s1 and two of s2
    input: {s1: "aaaaaaaaaaab", s2: "aaaaaaaaaaaac", s3: "aaaaaaaaaaaaabaaaaaaaaaac"}
    expected: true
    graded: true
  - name: a swap at the end
    make: late swap
    size: 100
    graded: true
  - name: a swap in the middle
    make: middle swap
    size: 100
    graded: true
  - name: only one of very many starts works
    make: second first
    size: 100
    graded: true
