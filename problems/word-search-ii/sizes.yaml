# The words start alike, and nearly all fail only near their ends.
cases:
  - {size: 3, variables: {m: 144, k: 8}, make: short stems}
  - {size: 6, variables: {m: 144, k: 8}, make: short stems}
  - {size: 12, variables: {m: 144, k: 8}, make: short stems}
  - {size: 25, variables: {m: 144, k: 8}, make: short stems}
  - {size: 50, variables: {m: 144, k: 8}, make: short stems}
  - {size: 100, variables: {m: 144, k: 8}, make: short stems}
  - {size: 200, variables: {m: 144, k: 8}, make: short stems}
  - {size: 400, variables: {m: 144, k: 8}, make: short stems}
  - {size: 800, variables: {m: 144, k: 8}, make: short stems}
  - {size: 1600, variables: {m: 144, k: 8}, make: short stems}
  - {size: 3200, variables: {m: 144, k: 8}, make: short stems}
  - {size: 6400, variables: {m: 144, k: 8}, make: short stems}

ladders:
  - climbs: k
    about: on a board of one letter
    cases:
      - {size: 3, variables: {n: 1, m: 36}, make: one letter}
      - {size: 4, variables: {n: 1, m: 36}, make: one letter}
      - {size: 5, variables: {n: 1, m: 36}, make: one letter}
      - {size: 6, variables: {n: 1, m: 36}, make: one letter}
      - {size: 7, variables: {n: 1, m: 36}, make: one letter}
      - {size: 8, variables: {n: 1, m: 36}, make: one letter}
      - {size: 9, variables: {n: 1, m: 36}, make: one letter}
  - climbs: m
    about: with a few short words
    cases:
      - {size: 32, variables: {n: 16, k: 4}, generate: {board: {length: 2, inner_length: 16, alphabet: ab}, words: {length: 16, inner_length: 4, alphabet: abc, distinct: true}}}
      - {size: 64, variables: {n: 16, k: 4}, generate: {board: {length: 4, inner_length: 16, alphabet: ab}, words: {length: 16, inner_length: 4, alphabet: abc, distinct: true}}}
      - {size: 128, variables: {n: 16, k: 4}, generate: {board: {length: 8, inner_length: 16, alphabet: ab}, words: {length: 16, inner_length: 4, alphabet: abc, distinct: true}}}
      - {size: 256, variables: {n: 16, k: 4}, generate: {board: {length: 16, inner_length: 16, alphabet: ab}, words: {length: 16, inner_length: 4, alphabet: abc, distinct: true}}}
      - {size: 512, variables: {n: 16, k: 4}, generate: {board: {length: 32, inner_length: 16, alphabet: ab}, words: {length: 16, inner_length: 4, alphabet: abc, distinct: true}}}
      - {size: 1024, variables: {n: 16, k: 4}, generate: {board: {length: 64, inner_length: 16, alphabet: ab}, words: {length: 16, inner_length: 4, alphabet: abc, distinct: true}}}
      - {size: 2048, variables: {n: 16, k: 4}, generate: {board: {length: 128, inner_length: 16, alphabet: ab}, words: {length: 16, inner_length: 4, alphabet: abc, distinct: true}}}
