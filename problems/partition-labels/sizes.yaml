# The letters are sorted, so a search from the back has far to go.
cases:
  - {size: 64, generate: {s: {length: 64, alphabet: a-z, sorted: true}}}
  - {size: 125, generate: {s: {length: 125, alphabet: a-z, sorted: true}}}
  - {size: 250, generate: {s: {length: 250, alphabet: a-z, sorted: true}}}
  - {size: 500, generate: {s: {length: 500, alphabet: a-z, sorted: true}}}
  - {size: 1000, generate: {s: {length: 1000, alphabet: a-z, sorted: true}}}
  - {size: 2000, generate: {s: {length: 2000, alphabet: a-z, sorted: true}}}
  - {size: 4000, generate: {s: {length: 4000, alphabet: a-z, sorted: true}}}
  - {size: 8000, generate: {s: {length: 8000, alphabet: a-z, sorted: true}}}
  - {size: 16000, generate: {s: {length: 16000, alphabet: a-z, sorted: true}}}
  - {size: 32000, generate: {s: {length: 32000, alphabet: a-z, sorted: true}}}
  - {size: 64000, generate: {s: {length: 64000, alphabet: a-z, sorted: true}}}
