# Every bit is 1.
cases:
  - {input: {n: 7}, variables: {k: 3}}
  - {input: {n: 127}, variables: {k: 7}}
  - {input: {n: 2047}, variables: {k: 11}}
  - {input: {n: 32767}, variables: {k: 15}}
  - {input: {n: 524287}, variables: {k: 19}}
  - {input: {n: 8388607}, variables: {k: 23}}
  - {input: {n: 134217727}, variables: {k: 27}}
  - {input: {n: 2147483647}, variables: {k: 31}}
