# Each coin is a quarter of the amount or more, so that the counts fit 32 bits.
cases:
  - {size: 2, variables: {m: 16}, generate: {amount: {min: 16, max: 16}, coins: {length: 2, min: 4, max: 8, distinct: true}}}
  - {size: 4, variables: {m: 32}, generate: {amount: {min: 32, max: 32}, coins: {length: 4, min: 8, max: 16, distinct: true}}}
  - {size: 8, variables: {m: 64}, generate: {amount: {min: 64, max: 64}, coins: {length: 8, min: 16, max: 32, distinct: true}}}
  - {size: 16, variables: {m: 128}, generate: {amount: {min: 128, max: 128}, coins: {length: 16, min: 32, max: 64, distinct: true}}}
  - {size: 32, variables: {m: 256}, generate: {amount: {min: 256, max: 256}, coins: {length: 32, min: 64, max: 128, distinct: true}}}
  - {size: 64, variables: {m: 512}, generate: {amount: {min: 512, max: 512}, coins: {length: 64, min: 128, max: 256, distinct: true}}}
  - {size: 128, variables: {m: 1024}, generate: {amount: {min: 1024, max: 1024}, coins: {length: 128, min: 256, max: 512, distinct: true}}}
  - {size: 256, variables: {m: 2048}, generate: {amount: {min: 2048, max: 2048}, coins: {length: 256, min: 512, max: 1024, distinct: true}}}
ladders:
  # A small coin fits many times, so trying each number of it is costly.
  - climbs: m
    about: with a few small coins
    cases:
      - {size: 32, variables: {n: 3}, input: {amount: 32, coins: [2, 3, 5]}}
      - {size: 64, variables: {n: 3}, input: {amount: 64, coins: [2, 3, 5]}}
      - {size: 125, variables: {n: 3}, input: {amount: 125, coins: [2, 3, 5]}}
      - {size: 250, variables: {n: 3}, input: {amount: 250, coins: [2, 3, 5]}}
      - {size: 500, variables: {n: 3}, input: {amount: 500, coins: [2, 3, 5]}}
      - {size: 1000, variables: {n: 3}, input: {amount: 1000, coins: [2, 3, 5]}}
      - {size: 2000, variables: {n: 3}, input: {amount: 2000, coins: [2, 3, 5]}}
      - {size: 4000, variables: {n: 3}, input: {amount: 4000, coins: [2, 3, 5]}}
      - {size: 8000, variables: {n: 3}, input: {amount: 8000, coins: [2, 3, 5]}}
      - {size: 16000, variables: {n: 3}, input: {amount: 16000, coins: [2, 3, 5]}}
