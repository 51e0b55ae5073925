cases:
  - {size: 125, make: crowded}
  - {size: 250, make: crowded}
  - {size: 500, make: crowded}
  - {size: 1000, make: crowded}
  - {size: 2000, make: crowded}
  - {size: 4000, make: crowded}
  - {size: 8000, make: crowded}
  - {size: 16000, make: crowded}
  - {size: 32000, make: crowded}
