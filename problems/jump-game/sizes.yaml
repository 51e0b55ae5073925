# Every jump reaches as far as the last index but one, which holds 0.
cases:
  - {size: 64, make: funnel}
  - {size: 125, make: funnel}
  - {size: 250, make: funnel}
  - {size: 500, make: funnel}
  - {size: 1000, make: funnel}
  - {size: 2000, make: funnel}
  - {size: 4000, make: funnel}
  - {size: 8000, make: funnel}
  - {size: 16000, make: funnel}
  - {size: 32000, make: funnel}
