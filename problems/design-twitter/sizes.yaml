# The reader may see the oldest quarter of the tweets, and the rest are by strangers. So it is
# slow to gather all that may be seen, and slow to read back through everyone's tweets.
cases:
  - {size: 64, variables: {f: 24}, make: old news}
  - {size: 128, variables: {f: 24}, make: old news}
  - {size: 256, variables: {f: 24}, make: old news}
  - {size: 512, variables: {f: 24}, make: old news}
  - {size: 1000, variables: {f: 24}, make: old news}
  - {size: 2000, variables: {f: 24}, make: old news}
  - {size: 4000, variables: {f: 24}, make: old news}
  - {size: 8000, variables: {f: 24}, make: old news}

ladders:
  # A feed must choose among ever more authors.
  - climbs: f
    about: with many users followed
    cases:
      - {size: 15, variables: {n: 45}, make: many authors}
      - {size: 30, variables: {n: 90}, make: many authors}
      - {size: 60, variables: {n: 180}, make: many authors}
      - {size: 120, variables: {n: 360}, make: many authors}
      - {size: 240, variables: {n: 720}, make: many authors}
      - {size: 480, variables: {n: 1440}, make: many authors}
