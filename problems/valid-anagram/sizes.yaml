# The strings are anagrams, in no order.
cases:
  - {size: 500, make: shuffled}
  - {size: 1000, make: shuffled}
  - {size: 2000, make: shuffled}
  - {size: 4000, make: shuffled}
  - {size: 8000, make: shuffled}
  - {size: 16000, make: shuffled}
  - {size: 32000, make: shuffled}
  - {size: 64000, make: shuffled}
