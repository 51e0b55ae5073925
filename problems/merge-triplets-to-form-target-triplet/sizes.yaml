# Every triplet is safe, and none reaches the target.
cases:
  - {size: 125, generate: {triplets: {length: 125, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
  - {size: 250, generate: {triplets: {length: 250, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
  - {size: 500, generate: {triplets: {length: 500, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
  - {size: 1000, generate: {triplets: {length: 1000, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
  - {size: 2000, generate: {triplets: {length: 2000, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
  - {size: 4000, generate: {triplets: {length: 4000, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
  - {size: 8000, generate: {triplets: {length: 8000, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
  - {size: 16000, generate: {triplets: {length: 16000, min: 1, max: 999, inner_length: 3}, target: {length: 3, min: 1000, max: 1000}}}
