# The target comes just after the drop, which is near the end.
cases:
  - {size: 500, make: past the drop}
  - {size: 2000, make: past the drop}
  - {size: 8000, make: past the drop}
  - {size: 32000, make: past the drop}
  - {size: 128000, make: past the drop}
  - {size: 512000, make: past the drop}
