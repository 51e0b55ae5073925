# Every bit of n is set, so each round has both multiplications.
cases:
  - {size: 4095, input: {x: 1.0000001, n: 4095}}
  - {size: 8191, input: {x: 1.0000001, n: 8191}}
  - {size: 16383, input: {x: 1.0000001, n: 16383}}
  - {size: 32767, input: {x: 1.0000001, n: 32767}}
  - {size: 65535, input: {x: 1.0000001, n: 65535}}
  - {size: 131071, input: {x: 1.0000001, n: 131071}}
  - {size: 262143, input: {x: 1.0000001, n: 262143}}
  - {size: 524287, input: {x: 1.0000001, n: 524287}}
  - {size: 1048575, input: {x: 1.0000001, n: 1048575}}
  - {size: 2097151, input: {x: 1.0000001, n: 2097151}}
  - {size: 4194303, input: {x: 1.0000001, n: 4194303}}
