# Each value is far from its partner, and the single one comes last.
cases:
  - {size: 65, make: mirrored pairs}
  - {size: 125, make: mirrored pairs}
  - {size: 251, make: mirrored pairs}
  - {size: 501, make: mirrored pairs}
  - {size: 1001, make: mirrored pairs}
  - {size: 2001, make: mirrored pairs}
  - {size: 4001, make: mirrored pairs}
  - {size: 8001, make: mirrored pairs}
  - {size: 16001, make: mirrored pairs}
  - {size: 32001, make: mirrored pairs}
  - {size: 64001, make: mirrored pairs}
