# In a run of one letter, every substring is a palindrome.
cases:
  - {size: 12, generate: {s: {length: 12, alphabet: a}}}
  - {size: 24, generate: {s: {length: 24, alphabet: a}}}
  - {size: 48, generate: {s: {length: 48, alphabet: a}}}
  - {size: 96, generate: {s: {length: 96, alphabet: a}}}
  - {size: 192, generate: {s: {length: 192, alphabet: a}}}
  - {size: 384, generate: {s: {length: 384, alphabet: a}}}
  - {size: 768, generate: {s: {length: 768, alphabet: a}}}
