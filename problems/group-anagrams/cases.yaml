cases:
  - name: three groups
    input: {strs: ["lemon", "pots", "melon", "stop", "lime", "spot"]}
    expected: [["lemon","melon"],["pots","stop","spot"],["lime"]]
  - name: a word twice
    input: {strs: ["on", "noon", "no", "on"]}
    expected: [["on","no","on"],["noon"]]
  - name: one word
    input: {strs: ["fig"]}
    expected: [["fig"]]
  - name: empty words
    input: {strs: ["", "z", ""]}
    expected: [["",""],["z"]]
  - name: the same letters in other numbers
    input: {strs: ["xxy", "xyy", "xy"]}
    expected: [["xxy"],["xyy"],["xy"]]
    graded: true
  - name: equal sums of codes
    input: {strs: ["ad", "bc"]}
    expected: [["ad"],["bc"]]
    graded: true
  - name: the first and last letters
    input: {strs: ["az", "aa", "zz", "za", "a", "z"]}
    expected: [["az","za"],["aa"],["zz"],["a"],["z"]]
    graded: true
  - name: counts that run together
    input: {strs: ["abbbbbbbbbbb", "aaaaaaaaaaab"]}
    expected: [["abbbbbbbbbbb"],["aaaaaaaaaaab"]]
    graded: true
  - name: products past 64 bits
    input: {strs: ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]}
    expected: [["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"],["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]]
    graded: true
  - {name: runs of every length, make: runs, size: 100, graded: true}
  - name: the longest words
    generate:
      strs: {length: 200, inner_length: 100, alphabet: ab}
    graded: true
  - name: very many groups
    generate:
      strs: {length: 10000, inner_length: 7, alphabet: a-z}
    graded: true
