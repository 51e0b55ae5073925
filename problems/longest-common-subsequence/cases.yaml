cases:
  - name: two ways to get four
    input: {text1: "planet", text2: "plates"}
    expected: 4
  - name: the same letters in another order
    input: {text1: "stream", text2: "master"}
    expected: 3
  - name: nothing shared
    input: {text1: "fog", text2: "hut"}
    expected: 0
  - name: one letter each
    input: {text1: "z", text2: "z"}
    expected: 1
  - name: with gaps
    input: {text1: "axbxc", text2: "abc"}
    expected: 3
  - name: repeats in the first
    input: {text1: "aaa", text2: "a"}
    expected: 1
    graded: true
  - name: repeats in the second
    input: {text1: "a", text2: "aaa"}
    expected: 1
    graded: true
  - name: the first match is a trap
    input: {text1: "xabc", text2: "abcx"}
    expected: 3
    graded: true
  - name: reversed
    input: {text1: "abcdef", text2: "fedcba"}
    expected: 1
    graded: true
  - name: long with nothing shared
    generate:
      text1: {length: 60, alphabet: a-m}
      text2: {length: 60, alphabet: n-z}
    expected: 0
    graded: true
  - name: the longest first string
    generate:
      text1: {length: 1000, alphabet: a-z}
      text2: {length: 100, alphabet: a-z}
    graded: true
  - name: the longest second string
    generate:
      text1: {length: 100, alphabet: a-z}
      text2: {length: 1000, alphabet: a-z}
    graded: true
  - name: both long
    generate:
      text1: {length: 500, alphabet: a-d}
      text2: {length: 500, alphabet: a-d}
    graded: true
