# Nearly every word has a group of its own.
cases:
  - {size: 125, variables: {k: 4}, generate: {strs: {length: 125, inner_length: 4, alphabet: a-z}}}
  - {size: 250, variables: {k: 5}, generate: {strs: {length: 250, inner_length: 5, alphabet: a-z}}}
  - {size: 500, variables: {k: 6}, generate: {strs: {length: 500, inner_length: 6, alphabet: a-z}}}
  - {size: 1000, variables: {k: 7}, generate: {strs: {length: 1000, inner_length: 7, alphabet: a-z}}}
  - {size: 2000, variables: {k: 8}, generate: {strs: {length: 2000, inner_length: 8, alphabet: a-z}}}
  - {size: 4000, variables: {k: 9}, generate: {strs: {length: 4000, inner_length: 9, alphabet: a-z}}}
  - {size: 8000, variables: {k: 10}, generate: {strs: {length: 8000, inner_length: 10, alphabet: a-z}}}

ladders:
  - climbs: k
    about: on long words
    cases:
      - {size: 50, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 50, alphabet: a-z}}}
      - {size: 100, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 100, alphabet: a-z}}}
      - {size: 200, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 200, alphabet: a-z}}}
      - {size: 400, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 400, alphabet: a-z}}}
      - {size: 800, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 800, alphabet: a-z}}}
      - {size: 1600, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 1600, alphabet: a-z}}}
      - {size: 3200, variables: {n: 20}, generate: {strs: {length: 20, inner_length: 3200, alphabet: a-z}}}
