# The answer is about half of the largest pile, which is far from 1, from that pile and from
# the average for an hour.
cases:
  - {size: 64, variables: {m: 64}, generate: {piles: {length: 64, min: 1, max: 64}, h: {min: 96, max: 96}}}
  - {size: 128, variables: {m: 128}, generate: {piles: {length: 128, min: 1, max: 128}, h: {min: 192, max: 192}}}
  - {size: 256, variables: {m: 256}, generate: {piles: {length: 256, min: 1, max: 256}, h: {min: 384, max: 384}}}
  - {size: 512, variables: {m: 512}, generate: {piles: {length: 512, min: 1, max: 512}, h: {min: 768, max: 768}}}
  - {size: 1000, variables: {m: 1000}, generate: {piles: {length: 1000, min: 1, max: 1000}, h: {min: 1500, max: 1500}}}
  - {size: 2000, variables: {m: 2000}, generate: {piles: {length: 2000, min: 1, max: 2000}, h: {min: 3000, max: 3000}}}
  - {size: 4000, variables: {m: 4000}, generate: {piles: {length: 4000, min: 1, max: 4000}, h: {min: 6000, max: 6000}}}
  - {size: 8000, variables: {m: 8000}, generate: {piles: {length: 8000, min: 1, max: 8000}, h: {min: 12000, max: 12000}}}
  - {size: 16000, variables: {m: 16000}, generate: {piles: {length: 16000, min: 1, max: 16000}, h: {min: 24000, max: 24000}}}
