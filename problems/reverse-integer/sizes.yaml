# One more digit at each size.
cases:
  - {input: {x: 12}}
  - {input: {x: 123}}
  - {input: {x: 1234}}
  - {input: {x: 12345}}
  - {input: {x: 123456}}
  - {input: {x: 1234567}}
  - {input: {x: 12345678}}
  - {input: {x: 123456789}}
  - {input: {x: 1234567891}}
