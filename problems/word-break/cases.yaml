cases:
  - name: one letter
    input: {s: "x", wordDict: ["x"]}
    expected: true
  - name: a word twice
    input: {s: "tomtom", wordDict: ["tom", "to"]}
    expected: true
  - name: the longest word misleads
    input: {s: "carpets", wordDict: ["carp", "car", "pets"]}
    expected: true
  - name: words cannot overlap
    input: {s: "notepads", wordDict: ["note", "pad", "ads"]}
    expected: false
  - name: another letter
    input: {s: "x", wordDict: ["z"]}
    expected: false
    graded: true
  - name: the word is too long
    input: {s: "sea", wordDict: ["seat"]}
    expected: false
    graded: true
  - name: the shortest word misleads
    input: {s: "bandit", wordDict: ["ban", "band", "it"]}
    expected: true
    graded: true
  - name: a stray first letter
    input: {s: "spinpin", wordDict: ["pin"]}
    expected: false
    graded: true
  - name: taking a word out joins its neighbours
    input: {s: "teinkam", wordDict: ["ink", "team"]}
    expected: false
    graded: true
  - name: a word of twenty letters
    input: {s: "ainternationalisationa", wordDict: ["internationalisation", "a"]}
    expected: true
    graded: true
  - name: every cut fails at the end
    make: bad end
    size: 300
    graded: true
  - name: every cut fails in the middle
    make: bad middle
    size: 300
    graded: true
  - name: the largest dictionary
    make: one way out
    size: 300
    graded: true
