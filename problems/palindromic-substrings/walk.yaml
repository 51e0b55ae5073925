input: s = "abbab"
approaches:
  - id: expand
    show:
      - {name: s, as: list, point: {left: left, right: right}}
      - {name: count}
    opening:
      - >-
        We count the stretches of `{s}` that read the same both ways. Each has just one centre, a
        letter or a gap, so we count them centre by centre.
    chapters:
      - title: Count round each centre
        steps:
          - after: count += 1
            when: left == right
            say: >-
              The `{s[left]}` at {left} is a palindrome by itself, and brings the count to {count}.
          - after: count += 1
            when: right == left + 1
            say: >-
              The gap after {left} has `{s[left]}` on both sides. So `{s[left : right + 1]}` counts,
              and we have {count}.
          - after: count += 1
            say: >-
              One place further out, both ends are `{s[left]}`. The inside is a palindrome, so
              `{s[left : right + 1]}` is another. That makes {count}.
          - after: while left >= 0
            when: not entered and right == left + 1 and right < len(s)
            say: >-
              The gap after {left} has `{s[left]}` on one side and `{s[right]}` on the other, so no
              palindrome has its centre there.
          - after: while left >= 0
            when: not entered and left >= 0 and right < len(s)
            say: >-
              Further out, `{s[left]}` and `{s[right]}` differ. Every wider stretch with this centre
              would hold that pair, so we stop.
          - after: while left >= 0
            when: not entered and right > left + 1
            say: >-
              The pointers move apart, and {"`left` runs off the string, to -1" if left < 0 else
              "`right` runs off the string"}. So `{s[left + 1 : right]}` cannot grow.
    closing:
      - >-
        Each palindrome was counted once, at its own centre. So the answer is {returned}.
