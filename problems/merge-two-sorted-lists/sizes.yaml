# The lists are equally long, and take turns to the end.
cases:
  - {size: 250, variables: {m: 250}, generate: {list1: {length: 250, min: -100, max: 100, sorted: true}, list2: {length: 250, min: -100, max: 100, sorted: true}}}
  - {size: 500, variables: {m: 500}, generate: {list1: {length: 500, min: -100, max: 100, sorted: true}, list2: {length: 500, min: -100, max: 100, sorted: true}}}
  - {size: 1000, variables: {m: 1000}, generate: {list1: {length: 1000, min: -100, max: 100, sorted: true}, list2: {length: 1000, min: -100, max: 100, sorted: true}}}
  - {size: 2000, variables: {m: 2000}, generate: {list1: {length: 2000, min: -100, max: 100, sorted: true}, list2: {length: 2000, min: -100, max: 100, sorted: true}}}
  - {size: 4000, variables: {m: 4000}, generate: {list1: {length: 4000, min: -100, max: 100, sorted: true}, list2: {length: 4000, min: -100, max: 100, sorted: true}}}
  - {size: 8000, variables: {m: 8000}, generate: {list1: {length: 8000, min: -100, max: 100, sorted: true}, list2: {length: 8000, min: -100, max: 100, sorted: true}}}
  - {size: 16000, variables: {m: 16000}, generate: {list1: {length: 16000, min: -100, max: 100, sorted: true}, list2: {length: 16000, min: -100, max: 100, sorted: true}}}
  - {size: 32000, variables: {m: 32000}, generate: {list1: {length: 32000, min: -100, max: 100, sorted: true}, list2: {length: 32000, min: -100, max: 100, sorted: true}}}
