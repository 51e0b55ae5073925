# The numbers fall, so a sorted array must move to make room for each.
cases:
  - {size: 96, make: falling}
  - {size: 192, make: falling}
  - {size: 384, make: falling}
  - {size: 768, make: falling}
  - {size: 1504, make: falling}
  - {size: 3000, make: falling}
  - {size: 6000, make: falling}
  - {size: 12000, make: falling}
  - {size: 24000, make: falling}
  - {size: 48000, make: falling}
  - {size: 96000, make: falling}
