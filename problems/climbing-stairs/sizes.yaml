# Past 45 steps the answer does not fit an int.
cases:
  - {input: {n: 5}}
  - {input: {n: 10}}
  - {input: {n: 15}}
  - {input: {n: 20}}
  - {input: {n: 25}}
  - {input: {n: 30}}
  - {input: {n: 35}}
  - {input: {n: 40}}
  - {input: {n: 45}}
