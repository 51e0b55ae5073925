cases:
  - {size: 8, variables: {m: 8}, generate: {num1: {length: 8, alphabet: 1-9}, num2: {length: 8, alphabet: 1-9}}}
  - {size: 16, variables: {m: 16}, generate: {num1: {length: 16, alphabet: 1-9}, num2: {length: 16, alphabet: 1-9}}}
  - {size: 32, variables: {m: 32}, generate: {num1: {length: 32, alphabet: 1-9}, num2: {length: 32, alphabet: 1-9}}}
  - {size: 64, variables: {m: 64}, generate: {num1: {length: 64, alphabet: 1-9}, num2: {length: 64, alphabet: 1-9}}}
  - {size: 128, variables: {m: 128}, generate: {num1: {length: 128, alphabet: 1-9}, num2: {length: 128, alphabet: 1-9}}}
  - {size: 256, variables: {m: 256}, generate: {num1: {length: 256, alphabet: 1-9}, num2: {length: 256, alphabet: 1-9}}}
  - {size: 512, variables: {m: 512}, generate: {num1: {length: 512, alphabet: 1-9}, num2: {length: 512, alphabet: 1-9}}}
