# Both numbers have n digits.
cases:
  - {size: 250, variables: {m: 250}, generate: {l1: {length: 250, min: 1, max: 9}, l2: {length: 250, min: 1, max: 9}}}
  - {size: 500, variables: {m: 500}, generate: {l1: {length: 500, min: 1, max: 9}, l2: {length: 500, min: 1, max: 9}}}
  - {size: 1000, variables: {m: 1000}, generate: {l1: {length: 1000, min: 1, max: 9}, l2: {length: 1000, min: 1, max: 9}}}
  - {size: 2000, variables: {m: 2000}, generate: {l1: {length: 2000, min: 1, max: 9}, l2: {length: 2000, min: 1, max: 9}}}
  - {size: 4000, variables: {m: 4000}, generate: {l1: {length: 4000, min: 1, max: 9}, l2: {length: 4000, min: 1, max: 9}}}
  - {size: 8000, variables: {m: 8000}, generate: {l1: {length: 8000, min: 1, max: 9}, l2: {length: 8000, min: 1, max: 9}}}
  - {size: 16000, variables: {m: 16000}, generate: {l1: {length: 16000, min: 1, max: 9}, l2: {length: 16000, min: 1, max: 9}}}
  - {size: 32000, variables: {m: 32000}, generate: {l1: {length: 32000, min: 1, max: 9}, l2: {length: 32000, min: 1, max: 9}}}
