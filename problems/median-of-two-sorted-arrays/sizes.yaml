# One array lies wholly below the other, so no search ends early.
cases:
  - {size: 125, variables: {m: 125}, generate: {nums1: {length: 125, min: -1000000, max: -1, sorted: true}, nums2: {length: 125, min: 0, max: 1000000, sorted: true}}}
  - {size: 500, variables: {m: 500}, generate: {nums1: {length: 500, min: -1000000, max: -1, sorted: true}, nums2: {length: 500, min: 0, max: 1000000, sorted: true}}}
  - {size: 2000, variables: {m: 2000}, generate: {nums1: {length: 2000, min: -1000000, max: -1, sorted: true}, nums2: {length: 2000, min: 0, max: 1000000, sorted: true}}}
  - {size: 8000, variables: {m: 8000}, generate: {nums1: {length: 8000, min: -1000000, max: -1, sorted: true}, nums2: {length: 8000, min: 0, max: 1000000, sorted: true}}}
  - {size: 32000, variables: {m: 32000}, generate: {nums1: {length: 32000, min: -1000000, max: -1, sorted: true}, nums2: {length: 32000, min: 0, max: 1000000, sorted: true}}}
  - {size: 128000, variables: {m: 128000}, generate: {nums1: {length: 128000, min: -1000000, max: -1, sorted: true}, nums2: {length: 128000, min: 0, max: 1000000, sorted: true}}}
