input: digits = "23"
tries:
  - digits = "729"
approaches:
  - id: backtracking
    show:
      - name: keys
        as: list
        value: "[KEYS[int(it)] for it in digits]"
        columns: digits
        point: {}
      - {name: word, as: list, value: "''.join(it or '·' for it in word)", point: {}}
      - {name: words, as: list, point: {}}
    opening:
      - >-
        Each press of a key gives one letter of the word. Any of its letters will do, whatever the
        other presses give.
      - >-
        So we keep a slot for each press. We fix one slot, and run through all that the later slots
        can hold before we change it.
    chapters:
      - title: Fill the slots
        steps:
          - after: word[at] = letter
            when: at < len(digits) - 1 and turn(letter) == 0
            say: >-
              Key {digits[at]} offers {listed(KEYS[int(digits[at])])}. We write `{letter}` in slot
              {at}, and a new call fills the rest.
          - after: word[at] = letter
            when: at < len(digits) - 1
            say: >-
              Every word that begins with `{"".join(old(word)[:at + 1])}` is found. `{letter}` takes
              over slot {at}, and what the later slots still hold will be written over.
          - after: words.append
            when: word[-1] == KEYS[int(digits[-1])][0]
            say: >-
              The last slot starts from `{word[-1]}`, the first letter of key {digits[-1]}. All
              slots are filled, so we record `{words[-1]}`.
          - after: words.append
            when: word[-1] == KEYS[int(digits[-1])][-1]
            say: >-
              With `{word[-1]}` in the last slot, we record `{words[-1]}`. Key {digits[-1]} has no
              more letters, so this slot is done.
          - after: words.append
            say: >-
              Only the last slot has to change. It moves on to `{word[-1]}`, and we record
              `{words[-1]}`.
    closing:
      - >-
        No choice ruled out another, so every branch ended in a word. There are {len(returned)}.
