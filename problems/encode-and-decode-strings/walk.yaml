input: strs = ["hi","2#a","","7"]
approaches:
  - id: length_prefix
    show:
      - {name: strs, point: {}}
      - {name: encoded, value: returned, as: list, point: {}, when: not has(s)}
      - name: s
        as: list
        point: {at: at, mark: mark if mark >= at else None}
        mark: range(mark + 1, end) if mark >= at else []
    opening:
      - >-
        We must pack a list into one string, and get it back. Any separator might also be in the
        text, so we tell the reader each length in advance.
    chapters:
      - title: Encode
        steps:
          - after: return "".join
            say: >-
              Each string is written as a header, which is its length and a `#`, and then its text,
              unchanged. The `#` shows where the length stops, since the text may start with a
              digit.
      - title: Decode
        steps:
          - after: at = 0
            say: >-
              The reader has only this one string. But it knows that a length comes first, so it
              starts with `at` on index 0.
          - after: mark = s.index
            when: at == 0
            say: >-
              A length is all digits, so the first `#` must be its end. It says that the text has
              {many(int(s[at:mark]), "character")}.
          - after: mark = s.index
            say: >-
              `at` jumps past that text, to index {at}, where the next length must start. Up to the
              next `#`, it reads {s[at:mark]}.
          - after: strs.append
            when: not strs[-1]
            say: >-
              A length of 0 takes no characters. The empty string still had a header, so it is not
              lost.
          - after: strs.append
            when: '"#" in strs[-1]'
            say: >-
              We count off {many(len(strs[-1]), "character")}, and get `{strs[-1]}`. We never search
              inside the text, so a `#` there cannot mislead us.
          - after: strs.append
            when: strs[-1][0].isdigit()
            say: >-
              The text is `{strs[-1]}`. It starts with a digit, which would have run into the length
              without the `#` between them.
          - after: strs.append
            say: >-
              So we take exactly {many(len(strs[-1]), "character")} after the `#`, which gives
              `{strs[-1]}`.
    closing:
      - >-
        `at` has reached the end, and we have {"the string" if len(returned) == 1 else f"the
        {len(returned)} strings"} back, whatever characters were inside.
