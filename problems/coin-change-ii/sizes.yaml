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
