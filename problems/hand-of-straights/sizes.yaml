# Four copies of one long straight, shuffled, so each card is far along any list.
cases:
  - {size: 64, variables: {k: 16}, make: four straights}
  - {size: 128, variables: {k: 32}, make: four straights}
  - {size: 256, variables: {k: 64}, make: four straights}
  - {size: 512, variables: {k: 128}, make: four straights}
  - {size: 1024, variables: {k: 256}, make: four straights}
  - {size: 2048, variables: {k: 512}, make: four straights}
  - {size: 4096, variables: {k: 1024}, make: four straights}
  - {size: 8192, variables: {k: 2048}, make: four straights}
  - {size: 16384, variables: {k: 4096}, make: four straights}
  - {size: 32768, variables: {k: 8192}, make: four straights}
ladders:
  # No card repeats and only the last pair fails, so the smallest card is sought n/2 times.
  - climbs: n
    about: with many small groups
    cases:
      - {size: 64, variables: {k: 2}, make: spoilt pairs}
      - {size: 128, variables: {k: 2}, make: spoilt pairs}
      - {size: 256, variables: {k: 2}, make: spoilt pairs}
      - {size: 512, variables: {k: 2}, make: spoilt pairs}
      - {size: 1024, variables: {k: 2}, make: spoilt pairs}
      - {size: 2048, variables: {k: 2}, make: spoilt pairs}
      - {size: 4096, variables: {k: 2}, make: spoilt pairs}
      - {size: 8192, variables: {k: 2}, make: spoilt pairs}
      - {size: 16384, variables: {k: 2}, make: spoilt pairs}
