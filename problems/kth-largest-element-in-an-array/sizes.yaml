# The answer is the median, which is far from both ends.
cases:
  - {size: 64, variables: {k: 32}, generate: {nums: {length: 64, min: -10000, max: 10000}, k: {min: 32, max: 32}}}
  - {size: 128, variables: {k: 64}, generate: {nums: {length: 128, min: -10000, max: 10000}, k: {min: 64, max: 64}}}
  - {size: 256, variables: {k: 128}, generate: {nums: {length: 256, min: -10000, max: 10000}, k: {min: 128, max: 128}}}
  - {size: 512, variables: {k: 256}, generate: {nums: {length: 512, min: -10000, max: 10000}, k: {min: 256, max: 256}}}
  - {size: 1000, variables: {k: 500}, generate: {nums: {length: 1000, min: -10000, max: 10000}, k: {min: 500, max: 500}}}
  - {size: 2000, variables: {k: 1000}, generate: {nums: {length: 2000, min: -10000, max: 10000}, k: {min: 1000, max: 1000}}}
  - {size: 4000, variables: {k: 2000}, generate: {nums: {length: 4000, min: -10000, max: 10000}, k: {min: 2000, max: 2000}}}
  - {size: 8000, variables: {k: 4000}, generate: {nums: {length: 8000, min: -10000, max: 10000}, k: {min: 4000, max: 4000}}}
  - {size: 16000, variables: {k: 8000}, generate: {nums: {length: 16000, min: -10000, max: 10000}, k: {min: 8000, max: 8000}}}
  - {size: 32000, variables: {k: 16000}, generate: {nums: {length: 32000, min: -10000, max: 10000}, k: {min: 16000, max: 16000}}}
  - {size: 64000, variables: {k: 32000}, generate: {nums: {length: 64000, min: -10000, max: 10000}, k: {min: 32000, max: 32000}}}
