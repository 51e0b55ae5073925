# The target comes just after the drop, which is near the end.
cases:
  - {size: 500, make: past the drop}
  - {size: 1000, make: past the drop}
  - {size: 2000, make: past the drop}
  - {size: 4000, make: past the drop}
  - {size: 8000, make: past the drop}
  - {size: 16000, make: past the drop}
  - {size: 32000, make: past the drop}
  - {size: 64000, make: past the drop}
  - {size: 128000, make: past the drop}
  - {size: 256000, make: past the drop}
  - {size: 512000, make: past the drop}
