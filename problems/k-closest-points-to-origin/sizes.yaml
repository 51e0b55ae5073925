cases:
  - {size: 250, variables: {k: 125}, make: half are wanted}
  - {size: 500, variables: {k: 250}, make: half are wanted}
  - {size: 1000, variables: {k: 500}, make: half are wanted}
  - {size: 2000, variables: {k: 1000}, make: half are wanted}
  - {size: 4000, variables: {k: 2000}, make: half are wanted}
  - {size: 8000, variables: {k: 4000}, make: half are wanted}
  - {size: 16000, variables: {k: 8000}, make: half are wanted}

ladders:
  - climbs: n
    about: with k = 10
    cases:
      - {size: 500, variables: {k: 10}, make: ten are wanted}
      - {size: 1000, variables: {k: 10}, make: ten are wanted}
      - {size: 2000, variables: {k: 10}, make: ten are wanted}
      - {size: 4000, variables: {k: 10}, make: ten are wanted}
      - {size: 8000, variables: {k: 10}, make: ten are wanted}
      - {size: 16000, variables: {k: 10}, make: ten are wanted}
