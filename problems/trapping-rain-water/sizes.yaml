# The heights fall to the middle and rise again, so there is water above nearly every bar.
cases:
  - {size: 125, make: valley}
  - {size: 250, make: valley}
  - {size: 500, make: valley}
  - {size: 1000, make: valley}
  - {size: 2000, make: valley}
  - {size: 4000, make: valley}
  - {size: 8000, make: valley}
  - {size: 16000, make: valley}
  - {size: 32000, make: valley}
