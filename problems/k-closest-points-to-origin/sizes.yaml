# Half of the points are wanted, so a search for each of them is slow.
cases:
  - {size: 64, variables: {k: 32}, make: half are wanted}
  - {size: 128, variables: {k: 64}, make: half are wanted}
  - {size: 256, variables: {k: 128}, make: half are wanted}
  - {size: 512, variables: {k: 256}, make: half are wanted}
  - {size: 1000, variables: {k: 500}, make: half are wanted}
  - {size: 2000, variables: {k: 1000}, make: half are wanted}
  - {size: 4000, variables: {k: 2000}, make: half are wanted}
  - {size: 8000, variables: {k: 4000}, make: half are wanted}
  - {size: 16000, variables: {k: 8000}, make: half are wanted}

ladders:
  # Only the points that can be forgotten grow.
  - climbs: n
    about: with k = 10
    cases:
      - {size: 64, variables: {k: 10}, make: ten are wanted}
      - {size: 128, variables: {k: 10}, make: ten are wanted}
      - {size: 256, variables: {k: 10}, make: ten are wanted}
      - {size: 512, variables: {k: 10}, make: ten are wanted}
      - {size: 1000, variables: {k: 10}, make: ten are wanted}
      - {size: 2000, variables: {k: 10}, make: ten are wanted}
      - {size: 4000, variables: {k: 10}, make: ten are wanted}
      - {size: 8000, variables: {k: 10}, make: ten are wanted}
      - {size: 16000, variables: {k: 10}, make: ten are wanted}
