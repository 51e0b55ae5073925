# With so few coins, any work that grows with the total stands out.
climbs: amount
cases:
  - {size: 64, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 64}}
  - {size: 125, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 125}}
  - {size: 250, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 250}}
  - {size: 500, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 500}}
  - {size: 1000, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 1000}}
  - {size: 2000, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 2000}}
  - {size: 4000, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 4000}}
  - {size: 8000, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 8000}}
  - {size: 16000, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 16000}}
  - {size: 32000, variables: {n: 3}, input: {coins: [4, 7, 9], amount: 32000}}
ladders:
  # With a coin of 1 every total can be made, and nearly every coin fits nearly every total.
  - climbs: n
    about: with more kinds of coin
    cases:
      - {size: 2, variables: {amount: 1000}, make: more coins}
      - {size: 4, variables: {amount: 1000}, make: more coins}
      - {size: 8, variables: {amount: 1000}, make: more coins}
      - {size: 16, variables: {amount: 1000}, make: more coins}
      - {size: 32, variables: {amount: 1000}, make: more coins}
      - {size: 64, variables: {amount: 1000}, make: more coins}
