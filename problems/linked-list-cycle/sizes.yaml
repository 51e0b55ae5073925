# The whole list is one ring, so no node comes again until all have been seen.
cases:
  - {size: 64, generate: {head: {length: 64, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 128, generate: {head: {length: 128, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 256, generate: {head: {length: 256, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 512, generate: {head: {length: 512, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 1000, generate: {head: {length: 1000, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 2000, generate: {head: {length: 2000, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 4000, generate: {head: {length: 4000, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 8000, generate: {head: {length: 8000, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 16000, generate: {head: {length: 16000, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
  - {size: 32000, generate: {head: {length: 32000, min: -100000, max: 100000}, pos: {min: 0, max: 0}}}
