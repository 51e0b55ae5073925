# No digit is 0, so no row can be skipped.
cases:
  - {size: 8, variables: {m: 8}, generate: {num1: {length: 8, alphabet: 1-9}, num2: {length: 8, alphabet: 1-9}}}
  - {size: 16, variables: {m: 16}, generate: {num1: {length: 16, alphabet: 1-9}, num2: {length: 16, alphabet: 1-9}}}
  - {size: 32, variables: {m: 32}, generate: {num1: {length: 32, alphabet: 1-9}, num2: {length: 32, alphabet: 1-9}}}
  - {size: 64, variables: {m: 64}, generate: {num1: {length: 64, alphabet: 1-9}, num2: {length: 64, alphabet: 1-9}}}
  - {size: 125, variables: {m: 125}, generate: {num1: {length: 125, alphabet: 1-9}, num2: {length: 125, alphabet: 1-9}}}
  - {size: 250, variables: {m: 250}, generate: {num1: {length: 250, alphabet: 1-9}, num2: {length: 250, alphabet: 1-9}}}
  - {size: 500, variables: {m: 500}, generate: {num1: {length: 500, alphabet: 1-9}, num2: {length: 500, alphabet: 1-9}}}
  - {size: 1000, variables: {m: 1000}, generate: {num1: {length: 1000, alphabet: 1-9}, num2: {length: 1000, alphabet: 1-9}}}
