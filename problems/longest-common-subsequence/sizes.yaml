# Few letters match, so a recursion reaches nearly every pair of positions.
cases:
  - {size: 4, variables: {m: 4}, generate: {text1: {length: 4, alphabet: a-z}, text2: {length: 4, alphabet: a-z}}}
  - {size: 8, variables: {m: 8}, generate: {text1: {length: 8, alphabet: a-z}, text2: {length: 8, alphabet: a-z}}}
  - {size: 16, variables: {m: 16}, generate: {text1: {length: 16, alphabet: a-z}, text2: {length: 16, alphabet: a-z}}}
  - {size: 32, variables: {m: 32}, generate: {text1: {length: 32, alphabet: a-z}, text2: {length: 32, alphabet: a-z}}}
  - {size: 64, variables: {m: 64}, generate: {text1: {length: 64, alphabet: a-z}, text2: {length: 64, alphabet: a-z}}}
  - {size: 125, variables: {m: 125}, generate: {text1: {length: 125, alphabet: a-z}, text2: {length: 125, alphabet: a-z}}}
  - {size: 250, variables: {m: 250}, generate: {text1: {length: 250, alphabet: a-z}, text2: {length: 250, alphabet: a-z}}}
  - {size: 500, variables: {m: 500}, generate: {text1: {length: 500, alphabet: a-z}, text2: {length: 500, alphabet: a-z}}}
  - {size: 1000, variables: {m: 1000}, generate: {text1: {length: 1000, alphabet: a-z}, text2: {length: 1000, alphabet: a-z}}}
