# One long path is a tree, so nothing can stop early.
cases:
  - {size: 250, variables: {m: 249}, generate: {n: {min: 250, max: 250}, edges: {length: 249, min: 0, max: 249, edges: chain}}}
  - {size: 500, variables: {m: 499}, generate: {n: {min: 500, max: 500}, edges: {length: 499, min: 0, max: 499, edges: chain}}}
  - {size: 1000, variables: {m: 999}, generate: {n: {min: 1000, max: 1000}, edges: {length: 999, min: 0, max: 999, edges: chain}}}
  - {size: 2000, variables: {m: 1999}, generate: {n: {min: 2000, max: 2000}, edges: {length: 1999, min: 0, max: 1999, edges: chain}}}
  - {size: 4000, variables: {m: 3999}, generate: {n: {min: 4000, max: 4000}, edges: {length: 3999, min: 0, max: 3999, edges: chain}}}
  - {size: 8000, variables: {m: 7999}, generate: {n: {min: 8000, max: 8000}, edges: {length: 7999, min: 0, max: 7999, edges: chain}}}
  - {size: 16000, variables: {m: 15999}, generate: {n: {min: 16000, max: 16000}, edges: {length: 15999, min: 0, max: 15999, edges: chain}}}
  - {size: 32000, variables: {m: 31999}, generate: {n: {min: 32000, max: 32000}, edges: {length: 31999, min: 0, max: 31999, edges: chain}}}
