# All have one speed, so each car is a fleet.
cases:
  - {size: 64, generate: {target: {min: 1000000, max: 1000000}, position: {length: 64, min: 0, max: 999999, distinct: true}, speed: {length: 64, min: 7, max: 7}}}
  - {size: 128, generate: {target: {min: 1000000, max: 1000000}, position: {length: 128, min: 0, max: 999999, distinct: true}, speed: {length: 128, min: 7, max: 7}}}
  - {size: 256, generate: {target: {min: 1000000, max: 1000000}, position: {length: 256, min: 0, max: 999999, distinct: true}, speed: {length: 256, min: 7, max: 7}}}
  - {size: 512, generate: {target: {min: 1000000, max: 1000000}, position: {length: 512, min: 0, max: 999999, distinct: true}, speed: {length: 512, min: 7, max: 7}}}
  - {size: 1000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 1000, min: 0, max: 999999, distinct: true}, speed: {length: 1000, min: 7, max: 7}}}
  - {size: 2000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 2000, min: 0, max: 999999, distinct: true}, speed: {length: 2000, min: 7, max: 7}}}
  - {size: 4000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 4000, min: 0, max: 999999, distinct: true}, speed: {length: 4000, min: 7, max: 7}}}
  - {size: 8000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 8000, min: 0, max: 999999, distinct: true}, speed: {length: 8000, min: 7, max: 7}}}
  - {size: 16000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 16000, min: 0, max: 999999, distinct: true}, speed: {length: 16000, min: 7, max: 7}}}
  - {size: 32000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 32000, min: 0, max: 999999, distinct: true}, speed: {length: 32000, min: 7, max: 7}}}
