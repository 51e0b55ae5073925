# Each is near a power of two and leads to 200, so only the first step differs.
cases:
  - {size: 8390136, input: {n: 8390136}}
  - {size: 16777400, input: {n: 16777400}}
  - {size: 33554468, input: {n: 33554468}}
  - {size: 67109144, input: {n: 67109144}}
  - {size: 134218458, input: {n: 134218458}}
  - {size: 268435613, input: {n: 268435613}}
  - {size: 536871004, input: {n: 536871004}}
  - {size: 1073742066, input: {n: 1073742066}}
