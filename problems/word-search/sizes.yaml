# `size` is the length of the word. Its last letter is walled off in a corner.
cases:
  - name: 4 letters
    size: 4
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
    input:
      board:
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "a"]
        - ["a", "a", "a", "a", "a", "c"]
        - ["a", "a", "a", "a", "c", "b"]
      word: "aaaaaaaaaaaaaaaaab"
