input: s = "noon"
approaches:
  - id: backtracking
    show:
      - {name: s, as: list, point: {start: start}, window: [start, end - 1]}
      - {name: pieces, as: list, point: {}}
      - {name: found, as: list, value: "['|'.join(it) for it in found]", point: {}}
    opening:
      - >-
        We want every way to cut `{s}` into palindromes. We choose only the first piece: what is
        left is the same problem, but shorter.
    chapters:
      - title: Cut off a piece at a time
        steps:
          - after: if piece ==
            when: not entered and end < len(s)
            say: >-
              Backwards, `{piece}` reads `{piece[::-1]}`. That is not the same, so we cannot cut
              here. A longer piece may still work, so we go on.
          - after: if piece ==
            when: not entered
            say: >-
              `{piece}` is no palindrome, and there is no letter left to add to it. This call is
              done.
          - after: pieces.append
            when: end < len(s) and len(piece) == 1
            say: >-
              One letter is always a palindrome. We cut off `{piece}`, and go on with `{s[end:]}`.
          - after: pieces.append
            when: end < len(s)
            say: >-
              `{piece}` reads the same both ways. We cut it off, and go on with `{s[end:]}`.
          - after: found.append
            say: >-
              `{pieces[-1]}` is a palindrome, and uses up the string. So we record
              `{"|".join(pieces)}`, and put this piece back.
          - after: pieces.pop()
            when: end < len(s)
            say: >-
              We have every way to cut `{s[end:]}`. So we put `{piece}` back, and try a piece that
              is one letter longer.
    closing:
      - >-
        At each start we tried every length, so nothing was missed. We found
        {many(len(returned), "partition")}.
