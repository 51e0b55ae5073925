cases:
  - name: only one order
    input: {words: ["on", "oo", "ok", "k"]}
    expected: "nok"
  - name: one letter is free
    input: {words: ["hi", "ha"]}
    expected: "hia"
  - name: two rules clash
    input: {words: ["me", "so", "ma"]}
    expected: ""
  - name: a word before its prefix
    input: {words: ["sea", "se"]}
    expected: ""
  - name: one word
    input: {words: ["zaz"]}
    expected: "az"
  - name: equal words
    input: {words: ["q", "q"]}
    expected: "q"
    graded: true
  - name: a word after its prefix
    input: {words: ["b", "bcd"]}
    expected: "bcd"
    graded: true
  - name: only the first difference counts
    input: {words: ["ab", "ba"]}
    expected: "ab"
    graded: true
  - name: a longer word may come first
    input: {words: ["zya", "zb"]}
    expected: "ayzb"
    graded: true
  - name: the same rule twice
    input: {words: ["cb", "ca", "db", "da"]}
    expected: "bcad"
    graded: true
  - name: a cycle of three beside free letters
    input: {words: ["da", "db", "dc", "ec", "ea"]}
    expected: ""
    graded: true
  - name: the prefix comes late
    input: {words: ["a", "b", "cc", "c"]}
    expected: ""
    graded: true
  - name: two routes to one letter
    input: {words: ["xa", "xb", "xd", "ya", "yc", "yd"]}
    expected: "abcdxy"
    graded: true
  - name: every letter in one word
    input: {words: ["zyxwvutsrqponmlkjihgfedcba"]}
    expected: "abcdefghijklmnopqrstuvwxyz"
    graded: true
  - {name: all the letters in one chain, make: counting, size: 1000, graded: true}
  - {name: the longest words, make: long words, size: 100, graded: true}
  - {name: a cycle through every letter, make: ring, size: 27, graded: true}
