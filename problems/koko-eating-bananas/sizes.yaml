# There is one hour for each pile, so the answer is the largest pile.
cases:
  - {size: 125, variables: {m: 125}, generate: {piles: {length: 125, min: 1, max: 125}, h: {min: 125, max: 125}}}
  - {size: 250, variables: {m: 250}, generate: {piles: {length: 250, min: 1, max: 250}, h: {min: 250, max: 250}}}
  - {size: 500, variables: {m: 500}, generate: {piles: {length: 500, min: 1, max: 500}, h: {min: 500, max: 500}}}
  - {size: 1000, variables: {m: 1000}, generate: {piles: {length: 1000, min: 1, max: 1000}, h: {min: 1000, max: 1000}}}
  - {size: 2000, variables: {m: 2000}, generate: {piles: {length: 2000, min: 1, max: 2000}, h: {min: 2000, max: 2000}}}
  - {size: 4000, variables: {m: 4000}, generate: {piles: {length: 4000, min: 1, max: 4000}, h: {min: 4000, max: 4000}}}
  - {size: 8000, variables: {m: 8000}, generate: {piles: {length: 8000, min: 1, max: 8000}, h: {min: 8000, max: 8000}}}
  - {size: 16000, variables: {m: 16000}, generate: {piles: {length: 16000, min: 1, max: 16000}, h: {min: 16000, max: 16000}}}
