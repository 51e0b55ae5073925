# Half of the calls add words that start alike. The rest search, and nearly all miss.
cases:
  - {size: 32, variables: {k: 18, d: 2}, make: one stem}
  - {size: 64, variables: {k: 18, d: 2}, make: one stem}
  - {size: 125, variables: {k: 18, d: 2}, make: one stem}
  - {size: 250, variables: {k: 18, d: 2}, make: one stem}
  - {size: 500, variables: {k: 18, d: 2}, make: one stem}
  - {size: 1000, variables: {k: 18, d: 2}, make: one stem}
  - {size: 2000, variables: {k: 18, d: 2}, make: one stem}
  - {size: 4000, variables: {k: 18, d: 2}, make: one stem}
  - {size: 8000, variables: {k: 18, d: 2}, make: one stem}

ladders:
  # Each search follows the word to its last letter.
  - climbs: k
    about: with one long word
    cases:
      - {size: 25, variables: {n: 20, d: 0}, generate: {calls: {length: 20, repeat: [addWord, search]}, word: {length: 25, alphabet: a}}}
      - {size: 50, variables: {n: 20, d: 0}, generate: {calls: {length: 20, repeat: [addWord, search]}, word: {length: 50, alphabet: a}}}
      - {size: 100, variables: {n: 20, d: 0}, generate: {calls: {length: 20, repeat: [addWord, search]}, word: {length: 100, alphabet: a}}}
      - {size: 200, variables: {n: 20, d: 0}, generate: {calls: {length: 20, repeat: [addWord, search]}, word: {length: 200, alphabet: a}}}
      - {size: 400, variables: {n: 20, d: 0}, generate: {calls: {length: 20, repeat: [addWord, search]}, word: {length: 400, alphabet: a}}}
      - {size: 800, variables: {n: 20, d: 0}, generate: {calls: {length: 20, repeat: [addWord, search]}, word: {length: 800, alphabet: a}}}
      - {size: 1600, variables: {n: 20, d: 0}, generate: {calls: {length: 20, repeat: [addWord, search]}, word: {length: 1600, alphabet: a}}}
