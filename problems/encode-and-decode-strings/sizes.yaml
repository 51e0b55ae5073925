# Many strings, full of digits and marks. Copying the whole text for each of them is slow.
cases:
  - {size: 1000, variables: {m: 25}, generate: {dummy_input: {length: 25, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 2000, variables: {m: 50}, generate: {dummy_input: {length: 50, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 4000, variables: {m: 100}, generate: {dummy_input: {length: 100, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 8000, variables: {m: 200}, generate: {dummy_input: {length: 200, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 16000, variables: {m: 400}, generate: {dummy_input: {length: 400, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 32000, variables: {m: 800}, generate: {dummy_input: {length: 800, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 64000, variables: {m: 1600}, generate: {dummy_input: {length: 1600, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 128000, variables: {m: 3200}, generate: {dummy_input: {length: 3200, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 256000, variables: {m: 6400}, generate: {dummy_input: {length: 6400, inner_length: 40, alphabet: "a-f0-9#,"}}}
  - {size: 512000, variables: {m: 12800}, generate: {dummy_input: {length: 12800, inner_length: 40, alphabet: "a-f0-9#,"}}}
