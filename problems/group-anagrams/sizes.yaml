# Nearly every word has a group of its own, so a search of the groups passes them all.
cases:
  - {size: 32, variables: {k: 8}, generate: {strs: {length: 32, inner_length: 8, alphabet: a-z}}}
  - {size: 64, variables: {k: 8}, generate: {strs: {length: 64, inner_length: 8, alphabet: a-z}}}
  - {size: 128, variables: {k: 8}, generate: {strs: {length: 128, inner_length: 8, alphabet: a-z}}}
  - {size: 256, variables: {k: 8}, generate: {strs: {length: 256, inner_length: 8, alphabet: a-z}}}
  - {size: 512, variables: {k: 8}, generate: {strs: {length: 512, inner_length: 8, alphabet: a-z}}}
  - {size: 1000, variables: {k: 8}, generate: {strs: {length: 1000, inner_length: 8, alphabet: a-z}}}
  - {size: 2000, variables: {k: 8}, generate: {strs: {length: 2000, inner_length: 8, alphabet: a-z}}}
  - {size: 4000, variables: {k: 8}, generate: {strs: {length: 4000, inner_length: 8, alphabet: a-z}}}
  - {size: 8000, variables: {k: 8}, generate: {strs: {length: 8000, inner_length: 8, alphabet: a-z}}}

ladders:
  # The time goes into making the keys.
  - climbs: k
    about: on long words
    cases:
      - {size: 25, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 25, alphabet: a-z}}}
      - {size: 50, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 50, alphabet: a-z}}}
      - {size: 100, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 100, alphabet: a-z}}}
      - {size: 200, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 200, alphabet: a-z}}}
      - {size: 400, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 400, alphabet: a-z}}}
      - {size: 800, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 800, alphabet: a-z}}}
      - {size: 1600, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 1600, alphabet: a-z}}}
      - {size: 3200, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 3200, alphabet: a-z}}}
