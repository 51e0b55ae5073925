# k is half of the length, so the windows grow with the string.
cases:
  - {size: 32, generate: {s: {length: 32, alphabet: A-Z}, k: {min: 16, max: 16}}}
  - {size: 64, generate: {s: {length: 64, alphabet: A-Z}, k: {min: 32, max: 32}}}
  - {size: 128, generate: {s: {length: 128, alphabet: A-Z}, k: {min: 64, max: 64}}}
  - {size: 256, generate: {s: {length: 256, alphabet: A-Z}, k: {min: 128, max: 128}}}
  - {size: 512, generate: {s: {length: 512, alphabet: A-Z}, k: {min: 256, max: 256}}}
  - {size: 1000, generate: {s: {length: 1000, alphabet: A-Z}, k: {min: 500, max: 500}}}
  - {size: 2000, generate: {s: {length: 2000, alphabet: A-Z}, k: {min: 1000, max: 1000}}}
  - {size: 4000, generate: {s: {length: 4000, alphabet: A-Z}, k: {min: 2000, max: 2000}}}
  - {size: 8000, generate: {s: {length: 8000, alphabet: A-Z}, k: {min: 4000, max: 4000}}}
  - {size: 16000, generate: {s: {length: 16000, alphabet: A-Z}, k: {min: 8000, max: 8000}}}
  - {size: 32000, generate: {s: {length: 32000, alphabet: A-Z}, k: {min: 16000, max: 16000}}}
  - {size: 64000, generate: {s: {length: 64000, alphabet: A-Z}, k: {min: 32000, max: 32000}}}
