# The carry runs through every bit of a.
cases:
  - {input: {a: 7, b: 1}}
  - {input: {a: 15, b: 1}}
  - {input: {a: 31, b: 1}}
  - {input: {a: 63, b: 1}}
  - {input: {a: 127, b: 1}}
  - {input: {a: 255, b: 1}}
  - {input: {a: 511, b: 1}}
  - {input: {a: 1023, b: 1}}
