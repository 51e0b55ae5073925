# Half of the calls insert words. The rest ask about prefixes, and nearly all miss.
cases:
  - {size: 64, variables: {k: 7}, make: many words}
  - {size: 125, variables: {k: 7}, make: many words}
  - {size: 250, variables: {k: 7}, make: many words}
  - {size: 500, variables: {k: 7}, make: many words}
  - {size: 1000, variables: {k: 7}, make: many words}
  - {size: 2000, variables: {k: 7}, make: many words}
  - {size: 4000, variables: {k: 7}, make: many words}
  - {size: 8000, variables: {k: 7}, make: many words}
  - {size: 16000, variables: {k: 7}, make: many words}

ladders:
  # Each question follows a word to its last letter.
  - climbs: k
    about: with a few long words
    cases:
      - {size: 50, variables: {n: 24}, make: long words}
      - {size: 100, variables: {n: 24}, make: long words}
      - {size: 200, variables: {n: 24}, make: long words}
      - {size: 400, variables: {n: 24}, make: long words}
      - {size: 800, variables: {n: 24}, make: long words}
      - {size: 1600, variables: {n: 24}, make: long words}
      - {size: 3200, variables: {n: 24}, make: long words}
      - {size: 6400, variables: {n: 24}, make: long words}
