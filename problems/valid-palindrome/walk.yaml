input: s = "Top, a pot!"
tries:
  - s = "Level 2"
  - s = "(?!)"
  - s = "Aa"
approaches:
  - id: both_ends
    show:
      - {name: s, as: list, point: {left: left, right: right}}
    opening:
      - >-
        Does the text read the same both ways, if only letters and digits count? Then the first of
        those must match the last, and so on inwards.
    chapters:
      - title: Compare from both ends
        steps:
          - after: left, right =
            say: >-
              So we put a pointer at each end. They will step over what does not count, and we need
              no cleaned copy.
          - after: left += 1
            nth: 1
            say: >-
              {"A space" if s[left - 1] == " " else "The mark `" + s[left - 1] + "`"} does not
              count, so `left` steps over it. `right` waits, as its character has not been matched.
          - after: right -= 1
            nth: 1
            say: >-
              `left` is ready on `{s[left]}`, but `right` was on {"a space" if s[right + 1] == " "
              else "`" + s[right + 1] + "`"}, which is no letter or digit. So only `right` moves.
          - after: elif s[left].lower()
            when: entered
            say: >-
              `{s[left]}` and `{s[right]}` both count, and they differ. Nothing further in can mend
              that, so we stop.
          - after: elif s[left].lower()
            when: s[left] != s[right]
            say: >-
              `{s[left]}` and `{s[right]}` are the same letter in lower case, so they match, and
              both pointers move in.
          - after: elif s[left].lower()
            say: >-
              Both ends have `{s[left]}`. That pair is settled, and only what lies between them is
              still in doubt.
          - after: while left
            when: not entered and left == right
            say: >-
              The pointers have met. A single character in the middle needs no partner.
          - after: while left
            when: not entered
            say: >-
              The pointers have crossed, so nothing is left to compare.
    closing:
      - >-
        {"No pair differed, so the answer is true." if returned else "One pair differed, so the
        answer is false."} All we had to remember was two indices.
