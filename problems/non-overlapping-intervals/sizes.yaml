# Many intervals stay and many go, and a long one overlaps a large share of the others.
cases:
  - {size: 64, make: crowded}
  - {size: 125, make: crowded}
  - {size: 250, make: crowded}
  - {size: 500, make: crowded}
  - {size: 1000, make: crowded}
  - {size: 2000, make: crowded}
  - {size: 4000, make: crowded}
  - {size: 8000, make: crowded}
  - {size: 16000, make: crowded}
