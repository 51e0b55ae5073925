# Both numbers have n digits, far more than a machine word holds.
cases:
  - {size: 64, variables: {m: 64}, generate: {l1: {length: 64, min: 1, max: 9}, l2: {length: 64, min: 1, max: 9}}}
  - {size: 128, variables: {m: 128}, generate: {l1: {length: 128, min: 1, max: 9}, l2: {length: 128, min: 1, max: 9}}}
  - {size: 256, variables: {m: 256}, generate: {l1: {length: 256, min: 1, max: 9}, l2: {length: 256, min: 1, max: 9}}}
  - {size: 512, variables: {m: 512}, generate: {l1: {length: 512, min: 1, max: 9}, l2: {length: 512, min: 1, max: 9}}}
  - {size: 1000, variables: {m: 1000}, generate: {l1: {length: 1000, min: 1, max: 9}, l2: {length: 1000, min: 1, max: 9}}}
  - {size: 2000, variables: {m: 2000}, generate: {l1: {length: 2000, min: 1, max: 9}, l2: {length: 2000, min: 1, max: 9}}}
  - {size: 4000, variables: {m: 4000}, generate: {l1: {length: 4000, min: 1, max: 9}, l2: {length: 4000, min: 1, max: 9}}}
  - {size: 8000, variables: {m: 8000}, generate: {l1: {length: 8000, min: 1, max: 9}, l2: {length: 8000, min: 1, max: 9}}}
  - {size: 16000, variables: {m: 16000}, generate: {l1: {length: 16000, min: 1, max: 9}, l2: {length: 16000, min: 1, max: 9}}}
