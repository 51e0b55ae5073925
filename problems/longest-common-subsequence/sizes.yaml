# Few letters match, so a recursion reaches nearly every pair of positions.
cases:
  - {size: 4, variables: {m: 4}, generate: {text1: {length: 4, alphabet: a-z}, text2: {length: 4, alphabet: a-z}}}
  - {size: 8, variables: {m: 8}, generate: {text1: {length: 8, alphabet: a-z}, text2: {length: 8, alphabet: a-z}}}
  - {size: 16, variables: {m: 16}, generate: {text1: {length: 16, alphabet: a-z}, text2: {length: 16, alphabet: a-z}}}
  - {size: 32, variables: {m: 32}, generate: {text1: {length: 32, alphabet: a-z}, text2: {length: 32, alphabet: a-z}}}
  - {size: 64, variables: {m: 64}, generate: {text1: {length: 64, alphabet: a-z}, text2: {length: 64, alphabet: a-z}}}
  - {size: 128, variables: {m: 128}, generate: {text1: {length: 128, alphabet: a-z}, text2: {length: 128, alphabet: a-z}}}
  - {size: 256, variables: {m: 256}, generate: {text1: {length: 256, alphabet: a-z}, text2: {length: 256, alphabet: a-z}}}
  - {size: 512, variables: {m: 512}, generate: {text1: {length: 512, alphabet: a-z}, text2: {length: 512, alphabet: a-z}}}
