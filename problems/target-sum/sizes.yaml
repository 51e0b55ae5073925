# There are 2ⁿ choices of signs, so n stops where every count still fits 32 bits.
cases:
  - {size: 4, variables: {s: 64}, make: squares}
  - {size: 8, variables: {s: 416}, make: squares}
  - {size: 12, variables: {s: 1312}, make: squares}
  - {size: 16, variables: {s: 3008}, make: squares}
  - {size: 20, variables: {s: 5760}, make: squares}
  - {size: 24, variables: {s: 9824}, make: squares}
  - {size: 28, variables: {s: 15456}, make: squares}
