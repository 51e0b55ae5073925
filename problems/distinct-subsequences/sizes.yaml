# t is the start of s, so a recursion reaches half of the table.
cases:
  - {size: 8, variables: {m: 10}, make: alphabets}
  - {size: 16, variables: {m: 18}, make: alphabets}
  - {size: 32, variables: {m: 34}, make: alphabets}
  - {size: 64, variables: {m: 66}, make: alphabets}
  - {size: 128, variables: {m: 130}, make: alphabets}
  - {size: 256, variables: {m: 258}, make: alphabets}
  - {size: 512, variables: {m: 514}, make: alphabets}
  - {size: 1024, variables: {m: 1026}, make: alphabets}
