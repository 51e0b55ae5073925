# Four copies of one long straight, shuffled.
cases:
  - {size: 256, variables: {k: 64}, make: four straights}
  - {size: 512, variables: {k: 128}, make: four straights}
  - {size: 1024, variables: {k: 256}, make: four straights}
  - {size: 2048, variables: {k: 512}, make: four straights}
  - {size: 4096, variables: {k: 1024}, make: four straights}
  - {size: 8192, variables: {k: 2048}, make: four straights}
  - {size: 16384, variables: {k: 4096}, make: four straights}
  - {size: 32768, variables: {k: 8192}, make: four straights}
  - {size: 65536, variables: {k: 16384}, make: four straights}
