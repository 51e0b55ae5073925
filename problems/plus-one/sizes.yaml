# With all nines, the carry passes through every digit.
cases:
  - {size: 64, generate: {digits: {length: 64, min: 9, max: 9}}}
  - {size: 125, generate: {digits: {length: 125, min: 9, max: 9}}}
  - {size: 250, generate: {digits: {length: 250, min: 9, max: 9}}}
  - {size: 500, generate: {digits: {length: 500, min: 9, max: 9}}}
  - {size: 1000, generate: {digits: {length: 1000, min: 9, max: 9}}}
  - {size: 2000, generate: {digits: {length: 2000, min: 9, max: 9}}}
  - {size: 4000, generate: {digits: {length: 4000, min: 9, max: 9}}}
  - {size: 8000, generate: {digits: {length: 8000, min: 9, max: 9}}}
  - {size: 16000, generate: {digits: {length: 16000, min: 9, max: 9}}}
  - {size: 32000, generate: {digits: {length: 32000, min: 9, max: 9}}}
  - {size: 64000, generate: {digits: {length: 64000, min: 9, max: 9}}}
