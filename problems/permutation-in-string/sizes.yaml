# s1 is half as long as s2, and no window matches.
cases:
  - {size: 64, variables: {m: 32}, generate: {s1: {length: 32, alphabet: a-z}, s2: {length: 64, alphabet: a-z}}}
  - {size: 128, variables: {m: 64}, generate: {s1: {length: 64, alphabet: a-z}, s2: {length: 128, alphabet: a-z}}}
  - {size: 256, variables: {m: 128}, generate: {s1: {length: 128, alphabet: a-z}, s2: {length: 256, alphabet: a-z}}}
  - {size: 512, variables: {m: 256}, generate: {s1: {length: 256, alphabet: a-z}, s2: {length: 512, alphabet: a-z}}}
  - {size: 1000, variables: {m: 500}, generate: {s1: {length: 500, alphabet: a-z}, s2: {length: 1000, alphabet: a-z}}}
  - {size: 2000, variables: {m: 1000}, generate: {s1: {length: 1000, alphabet: a-z}, s2: {length: 2000, alphabet: a-z}}}
  - {size: 4000, variables: {m: 2000}, generate: {s1: {length: 2000, alphabet: a-z}, s2: {length: 4000, alphabet: a-z}}}
  - {size: 8000, variables: {m: 4000}, generate: {s1: {length: 4000, alphabet: a-z}, s2: {length: 8000, alphabet: a-z}}}
  - {size: 16000, variables: {m: 8000}, generate: {s1: {length: 8000, alphabet: a-z}, s2: {length: 16000, alphabet: a-z}}}
  - {size: 32000, variables: {m: 16000}, generate: {s1: {length: 16000, alphabet: a-z}, s2: {length: 32000, alphabet: a-z}}}
  - {size: 64000, variables: {m: 32000}, generate: {s1: {length: 32000, alphabet: a-z}, s2: {length: 64000, alphabet: a-z}}}
