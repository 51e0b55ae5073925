# More and more of the 32 bits are in use.
cases:
  - {input: {n: 6}}
  - {input: {n: 126}}
  - {input: {n: 2046}}
  - {input: {n: 32766}}
  - {input: {n: 524286}}
  - {input: {n: 8388606}}
  - {input: {n: 134217726}}
  - {input: {n: 2147483646}}
