# Short steps show a recursion with no memo. Past 45 the answer does not fit an int.
cases:
  - {input: {n: 5}}
  - {input: {n: 9}}
  - {input: {n: 13}}
  - {input: {n: 17}}
  - {input: {n: 21}}
  - {input: {n: 25}}
  - {input: {n: 29}}
  - {input: {n: 33}}
  - {input: {n: 37}}
  - {input: {n: 41}}
  - {input: {n: 45}}
