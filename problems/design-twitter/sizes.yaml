# Two calls in five post a tweet, and nearly all the others read a feed.
cases:
  - {size: 125, variables: {f: 24}, make: long history}
  - {size: 250, variables: {f: 24}, make: long history}
  - {size: 500, variables: {f: 24}, make: long history}
  - {size: 1000, variables: {f: 24}, make: long history}
  - {size: 2000, variables: {f: 24}, make: long history}
  - {size: 4000, variables: {f: 24}, make: long history}
  - {size: 8000, variables: {f: 24}, make: long history}

ladders:
  - climbs: f
    about: with many users followed
    cases:
      - {size: 15, variables: {n: 45}, make: many authors}
      - {size: 30, variables: {n: 90}, make: many authors}
      - {size: 60, variables: {n: 180}, make: many authors}
      - {size: 120, variables: {n: 360}, make: many authors}
      - {size: 240, variables: {n: 720}, make: many authors}
      - {size: 480, variables: {n: 1440}, make: many authors}
