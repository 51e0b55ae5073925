# Words of ten letters, which differ only near their ends.
cases:
  - {size: 320, variables: {V: 26, E: 25}, make: counting}
  - {size: 640, variables: {V: 26, E: 25}, make: counting}
  - {size: 1280, variables: {V: 26, E: 25}, make: counting}
  - {size: 2560, variables: {V: 26, E: 25}, make: counting}
  - {size: 5120, variables: {V: 26, E: 25}, make: counting}
  - {size: 10240, variables: {V: 26, E: 25}, make: counting}
  - {size: 20480, variables: {V: 26, E: 25}, make: counting}
  - {size: 40960, variables: {V: 26, E: 25}, make: counting}
