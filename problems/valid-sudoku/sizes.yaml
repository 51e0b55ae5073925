# More and more cells of one solved board. `size` is the number that are filled.
cases:
  - {size: 1, make: no clash}
  - {size: 2, make: no clash}
  - {size: 5, make: no clash}
  - {size: 10, make: no clash}
  - {size: 20, make: no clash}
  - {size: 40, make: no clash}
  - {size: 80, make: no clash}
