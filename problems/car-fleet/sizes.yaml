# All have one speed, so each car is a fleet.
cases:
  - {size: 125, generate: {target: {min: 1000000, max: 1000000}, position: {length: 125, min: 0, max: 999999, distinct: true}, speed: {length: 125, min: 7, max: 7}}}
  - {size: 250, generate: {target: {min: 1000000, max: 1000000}, position: {length: 250, min: 0, max: 999999, distinct: true}, speed: {length: 250, min: 7, max: 7}}}
  - {size: 500, generate: {target: {min: 1000000, max: 1000000}, position: {length: 500, min: 0, max: 999999, distinct: true}, speed: {length: 500, min: 7, max: 7}}}
  - {size: 1000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 1000, min: 0, max: 999999, distinct: true}, speed: {length: 1000, min: 7, max: 7}}}
  - {size: 2000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 2000, min: 0, max: 999999, distinct: true}, speed: {length: 2000, min: 7, max: 7}}}
  - {size: 4000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 4000, min: 0, max: 999999, distinct: true}, speed: {length: 4000, min: 7, max: 7}}}
  - {size: 8000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 8000, min: 0, max: 999999, distinct: true}, speed: {length: 8000, min: 7, max: 7}}}
  - {size: 16000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 16000, min: 0, max: 999999, distinct: true}, speed: {length: 16000, min: 7, max: 7}}}
  - {size: 32000, generate: {target: {min: 1000000, max: 1000000}, position: {length: 32000, min: 0, max: 999999, distinct: true}, speed: {length: 32000, min: 7, max: 7}}}
