# s1 is half as long as s2, and no window matches.
cases:
  - {size: 200, variables: {m: 100}, generate: {s1: {length: 100, alphabet: a-z}, s2: {length: 200, alphabet: a-z}}}
  - {size: 400, variables: {m: 200}, generate: {s1: {length: 200, alphabet: a-z}, s2: {length: 400, alphabet: a-z}}}
  - {size: 800, variables: {m: 400}, generate: {s1: {length: 400, alphabet: a-z}, s2: {length: 800, alphabet: a-z}}}
  - {size: 1600, variables: {m: 800}, generate: {s1: {length: 800, alphabet: a-z}, s2: {length: 1600, alphabet: a-z}}}
  - {size: 3200, variables: {m: 1600}, generate: {s1: {length: 1600, alphabet: a-z}, s2: {length: 3200, alphabet: a-z}}}
  - {size: 6400, variables: {m: 3200}, generate: {s1: {length: 3200, alphabet: a-z}, s2: {length: 6400, alphabet: a-z}}}
  - {size: 12800, variables: {m: 6400}, generate: {s1: {length: 6400, alphabet: a-z}, s2: {length: 12800, alphabet: a-z}}}
  - {size: 25600, variables: {m: 12800}, generate: {s1: {length: 12800, alphabet: a-z}, s2: {length: 25600, alphabet: a-z}}}
  - {size: 51200, variables: {m: 25600}, generate: {s1: {length: 25600, alphabet: a-z}, s2: {length: 51200, alphabet: a-z}}}
