# Nearly every even sum can be made, and half of the total is odd, so no search ends early.
cases:
  - {size: 3, variables: {t: 65}, make: odd half}
  - {size: 6, variables: {t: 161}, make: odd half}
  - {size: 12, variables: {t: 305}, make: odd half}
  - {size: 24, variables: {t: 587}, make: odd half}
  - {size: 48, variables: {t: 1235}, make: odd half}
  - {size: 96, variables: {t: 2467}, make: odd half}
  - {size: 192, variables: {t: 4925}, make: odd half}
