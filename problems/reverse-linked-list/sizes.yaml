# Only the length matters. A recursion goes as deep as the list is long.
cases:
  - {size: 64, generate: {head: {length: 64, min: -5000, max: 5000}}}
  - {size: 128, generate: {head: {length: 128, min: -5000, max: 5000}}}
  - {size: 256, generate: {head: {length: 256, min: -5000, max: 5000}}}
  - {size: 512, generate: {head: {length: 512, min: -5000, max: 5000}}}
  - {size: 1000, generate: {head: {length: 1000, min: -5000, max: 5000}}}
  - {size: 2000, generate: {head: {length: 2000, min: -5000, max: 5000}}}
  - {size: 4000, generate: {head: {length: 4000, min: -5000, max: 5000}}}
  - {size: 8000, generate: {head: {length: 8000, min: -5000, max: 5000}}}
  - {size: 16000, generate: {head: {length: 16000, min: -5000, max: 5000}}}
