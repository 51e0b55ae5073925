# In a run of one letter, every substring is a palindrome.
cases:
  - {size: 8, generate: {s: {length: 8, alphabet: a}}}
  - {size: 16, generate: {s: {length: 16, alphabet: a}}}
  - {size: 32, generate: {s: {length: 32, alphabet: a}}}
  - {size: 64, generate: {s: {length: 64, alphabet: a}}}
  - {size: 125, generate: {s: {length: 125, alphabet: a}}}
  - {size: 250, generate: {s: {length: 250, alphabet: a}}}
  - {size: 500, generate: {s: {length: 500, alphabet: a}}}
  - {size: 1000, generate: {s: {length: 1000, alphabet: a}}}
  - {size: 2000, generate: {s: {length: 2000, alphabet: a}}}
