# No two of these digits make a code, so the answer stays within an int at any length.
cases:
  - {size: 64, generate: {s: {length: 64, alphabet: "3-9"}}}
  - {size: 125, generate: {s: {length: 125, alphabet: "3-9"}}}
  - {size: 250, generate: {s: {length: 250, alphabet: "3-9"}}}
  - {size: 500, generate: {s: {length: 500, alphabet: "3-9"}}}
  - {size: 1000, generate: {s: {length: 1000, alphabet: "3-9"}}}
  - {size: 2000, generate: {s: {length: 2000, alphabet: "3-9"}}}
  - {size: 4000, generate: {s: {length: 4000, alphabet: "3-9"}}}
  - {size: 8000, generate: {s: {length: 8000, alphabet: "3-9"}}}
  - {size: 16000, generate: {s: {length: 16000, alphabet: "3-9"}}}
