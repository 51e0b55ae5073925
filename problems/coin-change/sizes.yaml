cases:
  - {size: 4, variables: {amount: 1000}, make: more coins}
  - {size: 8, variables: {amount: 1000}, make: more coins}
  - {size: 16, variables: {amount: 1000}, make: more coins}
  - {size: 32, variables: {amount: 1000}, make: more coins}
  - {size: 64, variables: {amount: 1000}, make: more coins}
  - {size: 128, variables: {amount: 1000}, make: more coins}
  - {size: 256, variables: {amount: 1000}, make: more coins}
ladders:
  - climbs: amount
    about: as the amount grows
    cases:
      - {size: 500, variables: {n: 5}, input: {coins: [1, 4, 7, 9, 13], amount: 500}}
      - {size: 1000, variables: {n: 5}, input: {coins: [1, 4, 7, 9, 13], amount: 1000}}
      - {size: 2000, variables: {n: 5}, input: {coins: [1, 4, 7, 9, 13], amount: 2000}}
      - {size: 4000, variables: {n: 5}, input: {coins: [1, 4, 7, 9, 13], amount: 4000}}
      - {size: 8000, variables: {n: 5}, input: {coins: [1, 4, 7, 9, 13], amount: 8000}}
      - {size: 16000, variables: {n: 5}, input: {coins: [1, 4, 7, 9, 13], amount: 16000}}
      - {size: 32000, variables: {n: 5}, input: {coins: [1, 4, 7, 9, 13], amount: 32000}}
