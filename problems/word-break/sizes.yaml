# Every place can be reached but the end.
cases:
  - {size: 32, variables: {m: 8, k: 6}, make: all growing}
  - {size: 64, variables: {m: 12, k: 8}, make: all growing}
  - {size: 128, variables: {m: 18, k: 10}, make: all growing}
  - {size: 256, variables: {m: 28, k: 12}, make: all growing}
  - {size: 512, variables: {m: 46, k: 14}, make: all growing}
  - {size: 1024, variables: {m: 80, k: 16}, make: all growing}
ladders:
  # With n² words, a scan of the words for each piece costs more than n³.
  - climbs: n
    about: as the dictionary grows too
    cases:
      - {size: 5, variables: {m: 25, k: 4}, make: many words}
      - {size: 10, variables: {m: 100, k: 4}, make: many words}
      - {size: 20, variables: {m: 400, k: 4}, make: many words}
      - {size: 40, variables: {m: 1600, k: 4}, make: many words}
      - {size: 80, variables: {m: 6400, k: 4}, make: many words}
