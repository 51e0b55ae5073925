# The ladder passes through nearly every word.
cases:
  - {size: 12, variables: {m: 10}, make: walk}
  - {size: 25, variables: {m: 10}, make: walk}
  - {size: 50, variables: {m: 10}, make: walk}
  - {size: 100, variables: {m: 10}, make: walk}
  - {size: 200, variables: {m: 10}, make: walk}
  - {size: 400, variables: {m: 10}, make: walk}
  - {size: 800, variables: {m: 10}, make: walk}
  - {size: 1600, variables: {m: 10}, make: walk}

ladders:
  # Each word has more and more changes to try.
  - climbs: m
    about: on longer and longer words
    cases:
      - {size: 4, variables: {n: 100}, make: long words}
      - {size: 8, variables: {n: 100}, make: long words}
      - {size: 16, variables: {n: 100}, make: long words}
      - {size: 32, variables: {n: 100}, make: long words}
      - {size: 64, variables: {n: 100}, make: long words}
