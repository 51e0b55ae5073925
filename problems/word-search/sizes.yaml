# The word's last letter is walled off in a corner.
cases:
  - name: 4 letters
    size: 4
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaab"
  - name: 6 letters
    size: 6
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaab"
  - name: 8 letters
    size: 8
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaab"
  - name: 10 letters
    size: 10
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaaaab"
  - name: 12 letters
    size: 12
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaaaaaab"
  - name: 14 letters
    size: 14
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaaaaaaaab"
  - name: 16 letters
    size: 16
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaaaaaaaaaab"
  - name: 18 letters
    size: 18
    variables: {m: 36}
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaaaaaaaaaaaab"

ladders:
  - climbs: m
    about: with a word of 4 letters
    cases:
      - name: m=64
        size: 64
        variables: {n: 4}
        generate:
          board: {length: 4, inner_length: 16, alphabet: a}
          word: {length: 4, alphabet: ab, sorted: true}
      - name: m=128
        size: 128
        variables: {n: 4}
        generate:
          board: {length: 8, inner_length: 16, alphabet: a}
          word: {length: 4, alphabet: ab, sorted: true}
      - name: m=256
        size: 256
        variables: {n: 4}
        generate:
          board: {length: 16, inner_length: 16, alphabet: a}
          word: {length: 4, alphabet: ab, sorted: true}
      - name: m=512
        size: 512
        variables: {n: 4}
        generate:
          board: {length: 32, inner_length: 16, alphabet: a}
          word: {length: 4, alphabet: ab, sorted: true}
      - name: m=1024
        size: 1024
        variables: {n: 4}
        generate:
          board: {length: 64, inner_length: 16, alphabet: a}
          word: {length: 4, alphabet: ab, sorted: true}
      - name: m=2048
        size: 2048
        variables: {n: 4}
        generate:
          board: {length: 128, inner_length: 16, alphabet: a}
          word: {length: 4, alphabet: ab, sorted: true}
      - name: m=4096
        size: 4096
        variables: {n: 4}
        generate:
          board: {length: 256, inner_length: 16, alphabet: a}
          word: {length: 4, alphabet: ab, sorted: true}
