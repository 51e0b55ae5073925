# Each is a palindrome, so all of it must be read.
cases:
  - {size: 64, make: palindrome}
  - {size: 128, make: palindrome}
  - {size: 256, make: palindrome}
  - {size: 512, make: palindrome}
  - {size: 1000, make: palindrome}
  - {size: 2000, make: palindrome}
  - {size: 4000, make: palindrome}
  - {size: 8000, make: palindrome}
  - {size: 16000, make: palindrome}
  - {size: 32000, make: palindrome}
  - {size: 64000, make: palindrome}
  - {size: 128000, make: palindrome}
