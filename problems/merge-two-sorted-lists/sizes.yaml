# The lists are equally long, and take turns to the end.
cases:
  - {size: 32, variables: {m: 32}, generate: {list1: {length: 32, min: -100, max: 100, sorted: true}, list2: {length: 32, min: -100, max: 100, sorted: true}}}
  - {size: 64, variables: {m: 64}, generate: {list1: {length: 64, min: -100, max: 100, sorted: true}, list2: {length: 64, min: -100, max: 100, sorted: true}}}
  - {size: 128, variables: {m: 128}, generate: {list1: {length: 128, min: -100, max: 100, sorted: true}, list2: {length: 128, min: -100, max: 100, sorted: true}}}
  - {size: 256, variables: {m: 256}, generate: {list1: {length: 256, min: -100, max: 100, sorted: true}, list2: {length: 256, min: -100, max: 100, sorted: true}}}
  - {size: 512, variables: {m: 512}, generate: {list1: {length: 512, min: -100, max: 100, sorted: true}, list2: {length: 512, min: -100, max: 100, sorted: true}}}
  - {size: 1000, variables: {m: 1000}, generate: {list1: {length: 1000, min: -100, max: 100, sorted: true}, list2: {length: 1000, min: -100, max: 100, sorted: true}}}
  - {size: 2000, variables: {m: 2000}, generate: {list1: {length: 2000, min: -100, max: 100, sorted: true}, list2: {length: 2000, min: -100, max: 100, sorted: true}}}
  - {size: 4000, variables: {m: 4000}, generate: {list1: {length: 4000, min: -100, max: 100, sorted: true}, list2: {length: 4000, min: -100, max: 100, sorted: true}}}
  - {size: 8000, variables: {m: 8000}, generate: {list1: {length: 8000, min: -100, max: 100, sorted: true}, list2: {length: 8000, min: -100, max: 100, sorted: true}}}
