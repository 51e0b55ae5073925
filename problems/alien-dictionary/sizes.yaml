# Words of ten letters, which differ only near their ends.
cases:
  - {size: 500, variables: {V: 26, E: 25}, make: counting}
  - {size: 1000, variables: {V: 26, E: 25}, make: counting}
  - {size: 2000, variables: {V: 26, E: 25}, make: counting}
  - {size: 4000, variables: {V: 26, E: 25}, make: counting}
  - {size: 8000, variables: {V: 26, E: 25}, make: counting}
  - {size: 16000, variables: {V: 26, E: 25}, make: counting}
  - {size: 32000, variables: {V: 26, E: 25}, make: counting}
  - {size: 64000, variables: {V: 26, E: 25}, make: counting}
