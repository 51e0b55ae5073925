# Every string has 20 characters, many of them digits and marks.
cases:
  - {size: 500, variables: {m: 25}, generate: {dummy_input: {length: 25, inner_length: 20, alphabet: "a-f0-9#,"}}}
  - {size: 1000, variables: {m: 50}, generate: {dummy_input: {length: 50, inner_length: 20, alphabet: "a-f0-9#,"}}}
  - {size: 2000, variables: {m: 100}, generate: {dummy_input: {length: 100, inner_length: 20, alphabet: "a-f0-9#,"}}}
  - {size: 4000, variables: {m: 200}, generate: {dummy_input: {length: 200, inner_length: 20, alphabet: "a-f0-9#,"}}}
  - {size: 8000, variables: {m: 400}, generate: {dummy_input: {length: 400, inner_length: 20, alphabet: "a-f0-9#,"}}}
  - {size: 16000, variables: {m: 800}, generate: {dummy_input: {length: 800, inner_length: 20, alphabet: "a-f0-9#,"}}}
  - {size: 32000, variables: {m: 1600}, generate: {dummy_input: {length: 1600, inner_length: 20, alphabet: "a-f0-9#,"}}}
  - {size: 64000, variables: {m: 3200}, generate: {dummy_input: {length: 3200, inner_length: 20, alphabet: "a-f0-9#,"}}}
