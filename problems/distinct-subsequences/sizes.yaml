# Every letter matches every other. Only two of s are left out, so the answer fits 32 bits.
cases:
  - {size: 4, variables: {m: 6}, generate: {s: {length: 6, alphabet: a}, t: {length: 4, alphabet: a}}}
  - {size: 8, variables: {m: 10}, generate: {s: {length: 10, alphabet: a}, t: {length: 8, alphabet: a}}}
  - {size: 16, variables: {m: 18}, generate: {s: {length: 18, alphabet: a}, t: {length: 16, alphabet: a}}}
  - {size: 32, variables: {m: 34}, generate: {s: {length: 34, alphabet: a}, t: {length: 32, alphabet: a}}}
  - {size: 64, variables: {m: 66}, generate: {s: {length: 66, alphabet: a}, t: {length: 64, alphabet: a}}}
  - {size: 125, variables: {m: 127}, generate: {s: {length: 127, alphabet: a}, t: {length: 125, alphabet: a}}}
  - {size: 250, variables: {m: 252}, generate: {s: {length: 252, alphabet: a}, t: {length: 250, alphabet: a}}}
  - {size: 500, variables: {m: 502}, generate: {s: {length: 502, alphabet: a}, t: {length: 500, alphabet: a}}}
  - {size: 998, variables: {m: 1000}, generate: {s: {length: 1000, alphabet: a}, t: {length: 998, alphabet: a}}}
