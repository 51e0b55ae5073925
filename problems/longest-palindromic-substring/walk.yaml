input: s = "abaab"
approaches:
  - id: expand
    show:
      - name: s
        as: list
        point: {left: left, right: right}
      - {name: longest, value: "s[start : start + length]"}
    opening:
      - >-
        We want the longest stretch of `{s}` that reads the same both ways. Each such stretch has a
        centre: a character, or the gap between two.
      - >-
        So we try every centre, and grow outwards for as long as the two ends match.
    chapters:
      - title: Grow each centre
        steps:
          - after: while left >= 0
            when: entered and left == right
            say: >-
              The {"next" if centre else "first"} centre is the `{s[left]}` at {left}. One character
              is a palindrome, so we try to widen it.
          - after: while left >= 0
            when: entered and right == left + 1
            say: >-
              The gap after {left} has `{s[left]}` on both sides, so a palindrome of even length
              starts here.
          - after: while left >= 0
            when: entered
            say: >-
              Both ends are `{s[left]}`, and the inside is a palindrome. So `{s[left : right + 1]}`
              is one too.
          - after: while left >= 0
            when: right == left + 1 and right < len(s)
            say: >-
              The gap after {left} lies between `{s[left]}` and `{s[right]}`. They differ, so
              nothing grows there.
          - after: while left >= 0
            when: right > left + 1 and right - left - 1 <= length
            say: >-
              {"`left` has run off the string, to -1" if left < 0 else "`right` has run off the
              string" if right == len(s) else f"`{s[left]}` and `{s[right]}` differ"}, so this
              centre gives only `{s[left + 1 : right]}`. That does not beat the best so far.
          - after: start, length = left + 1
            say: >-
              {"`left` has run off the string, to -1" if left < 0 else "`right` has run off the
              string" if right == len(s) else f"`{s[left]}` and `{s[right]}` differ"}, so the last
              step went too far. `{s[left + 1 : right]}`, of length {length}, is the longest yet.
    closing:
      - >-
        Every centre has grown as far as it can, so no palindrome is longer than `{returned}`.
