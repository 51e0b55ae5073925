# The wait is longer than the alphabet, so every round has idle steps.
cases:
  - {size: 64, generate: {tasks: {length: 64, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 128, generate: {tasks: {length: 128, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 256, generate: {tasks: {length: 256, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 512, generate: {tasks: {length: 512, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 1000, generate: {tasks: {length: 1000, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 2000, generate: {tasks: {length: 2000, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 4000, generate: {tasks: {length: 4000, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 8000, generate: {tasks: {length: 8000, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 16000, generate: {tasks: {length: 16000, alphabet: A-Z}, n: {min: 30, max: 30}}}
  - {size: 32000, generate: {tasks: {length: 32000, alphabet: A-Z}, n: {min: 30, max: 30}}}
