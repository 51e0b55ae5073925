# The random links lead anywhere, so a search for their ends is long.
cases:
  - {size: 64, generate: {head: {length: 64, min: -10000, max: 10000}}}
  - {size: 128, generate: {head: {length: 128, min: -10000, max: 10000}}}
  - {size: 256, generate: {head: {length: 256, min: -10000, max: 10000}}}
  - {size: 512, generate: {head: {length: 512, min: -10000, max: 10000}}}
  - {size: 1000, generate: {head: {length: 1000, min: -10000, max: 10000}}}
  - {size: 2000, generate: {head: {length: 2000, min: -10000, max: 10000}}}
  - {size: 4000, generate: {head: {length: 4000, min: -10000, max: 10000}}}
  - {size: 8000, generate: {head: {length: 8000, min: -10000, max: 10000}}}
  - {size: 16000, generate: {head: {length: 16000, min: -10000, max: 10000}}}
